package syntax

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
)

func soundEvents() []string {
	return []string{
		"cancel", "closemessage", "endgame", "endlevel", "restart", "showmessage", "startgame", "startlevel", "titlescreen", "undo",
		"sfx0", "sfx1", "sfx2", "sfx3", "sfx4", "sfx5", "sfx6", "sfx7", "sfx8", "sfx9", "sfx10",
	}
}

func soundVerbs() []string { return []string{"action", "cantmove", "create", "destroy", "move"} }

// readSound reads "EVENT SEED" or "NAME VERB [DIRECTION...] SEED". A faulty line costs the game only that sound.
func (p *parser) readSound() {
	first, isName := p.nameOrChunk()
	if !isName {
		p.Warn(first.Place, "this line is passed over: a sound starts with an event, such as sfx0, or a name")
		return
	}
	sound := Sound{Occasion: first.Text}
	if !slices.Contains(soundEvents(), first.Text) {
		sound.Subject = p.Names[first.Text]
		if sound.Subject == nil {
			p.Warn(first.Place, "this line is passed over: %.40q is no event or object%s", first.Text, p.suggest(first.Text, soundEvents()))
			return
		}
		if sound.Subject.Meaning == Faulty {
			return
		}
	}
	if !p.moreWords() {
		p.Warn(first.Place, "this line is passed over: it has no sound")
		return
	}
	if sound.Subject != nil && !p.readVerb(&sound) || !p.readSeed(&sound) {
		return
	}
	switch {
	case p.moreWords():
		extra := p.chunk()
		p.Warn(extra.Place, "this line is passed over: %.40q cannot follow the seed, which ends a sound's line", extra.Text)
	case p.endsInStray():
	case sound.Subject != nil && sound.Subject.Meaning == Aggregate:
		p.Warn(first.Place, `this line is passed over: %.40q is defined with "and", so it cannot have a sound; give the sound to one of its objects`, first.Text)
	default:
		p.Sounds = append(p.Sounds, sound)
	}
}

func (p *parser) readVerb(sound *Sound) bool {
	verb, _ := p.nameOrChunk()
	if !slices.Contains(soundVerbs(), verb.Text) {
		p.Warn(verb.Place, "this line is passed over: %.40q is nothing that an object has a sound for%s", verb.Text, commands.Suggest(verb.Text, soundVerbs()))
		return false
	}
	sound.Occasion = verb.Text
	for (verb.Text == "move" || verb.Text == "cantmove") && p.moreWords() {
		word := prefix(p.rest(), isNameRune)
		directions := directionsNamed(word)
		if directions == nil {
			break
		}
		p.take(word)
		for _, direction := range directions {
			sound.Directions |= direction
		}
	}
	return true
}

func (p *parser) readSeed(sound *Sound) bool {
	if !p.moreWords() {
		if !p.endsInStray() {
			p.Warn(p.place(), "this line is passed over: it lacks its seed, a number such as 36772507")
		}
		return false
	}
	seed, _ := p.nameOrChunk()
	if prefix(seed.Text, isDigit) != seed.Text {
		p.Warn(seed.Place, "this line is passed over: %.40q stands where the sound's seed belongs, a number such as 36772507", seed.Text)
		return false
	}
	sound.Seed = seed.Text
	return true
}
