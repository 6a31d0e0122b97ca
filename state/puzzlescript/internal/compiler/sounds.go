package compiler

import (
	"slices"
	"strconv"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/syntax"
)

func (c *compiler) compileSounds() {
	for _, written := range c.file.Sounds {
		sound, heard := soundFor(written)
		if !heard {
			continue
		}
		if written.Subject != nil {
			sound.Objects = c.class(written.Subject).objects
		} else {
			// An event has one sound, its last.
			c.program.Sounds = slices.DeleteFunc(c.program.Sounds, func(s program.Sound) bool {
				return s.Trigger == sound.Trigger && s.Command == sound.Command
			})
		}
		if !c.spend(c.file.Headings[syntax.Sounds], len(c.program.Sounds)+len(sound.Objects)) {
			return
		}
		c.program.Sounds = append(c.program.Sounds, sound)
	}
}

func (c *compiler) eventSounds() map[string]string {
	seeds := map[string]string{}
	for _, written := range c.file.Sounds {
		if written.Subject == nil {
			seeds[written.Occasion] = strconv.Itoa(int(seedOf(written)))
		}
	}
	return seeds
}

func seedOf(written syntax.Sound) (seed int32) {
	for _, digit := range written.Seed {
		seed = seed*10 + digit - '0' // A long seed wraps.
	}
	return seed
}

// soundFor returns false for a sound of the reference's own screens, such as its title.
func soundFor(written syntax.Sound) (sound program.Sound, heard bool) {
	sound.Seed = seedOf(written)
	directions := written.Directions
	if directions == 0 {
		directions = program.AnyMovement &^ program.Action
	}
	switch written.Occasion {
	case "move":
		sound.Trigger, sound.Directions = program.OnMove, directions
	case "cantmove":
		sound.Trigger, sound.Directions = program.OnCantMove, directions
	case "action":
		sound.Trigger, sound.Directions = program.OnMove, program.Action
	case "create":
		sound.Trigger = program.OnCreate
	case "destroy":
		sound.Trigger = program.OnDestroy
	case "startlevel":
		sound.Trigger = program.OnStartLevel
	case "endlevel":
		sound.Trigger = program.OnEndLevel
	case "showmessage":
		sound.Trigger, sound.Command = program.OnCommand, program.Message
	default:
		sound.Trigger, sound.Command = program.OnCommand, syntax.CommandNamed(written.Occasion)
		return sound, sound.Command != 0
	}
	return sound, true
}
