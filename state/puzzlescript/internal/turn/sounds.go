package turn

import (
	"slices"
	"strconv"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
)

type sound struct {
	trigger program.Trigger
	command program.Commands
	seed    string
}

// A cue ties one of the game's sounds to something that an object does.
type cue struct {
	sound      int32
	trigger    program.Trigger
	directions movement
}

// addSounds lists the sounds in the order in which a turn plays them.
func (b *builder) addSounds() {
	for _, trigger := range [...]program.Trigger{
		program.OnStartLevel, program.OnCantMove, program.OnMove, program.OnCreate, program.OnDestroy, program.OnCommand, program.OnEndLevel,
	} {
		bySeed := map[int32]int32{}
		for _, s := range b.program.Sounds {
			if s.Trigger == trigger {
				b.addSound(s, bySeed)
			}
		}
	}
}

func (b *builder) addSound(s program.Sound, bySeed map[int32]int32) {
	c := cue{int32(len(b.sounds)), s.Trigger, program.AnyMovement}
	if s.Trigger == program.OnMove || s.Trigger == program.OnCantMove {
		// Things that move with one seed make one sound between them.
		if earlier, known := bySeed[s.Seed]; known {
			c.sound = earlier
		}
		c.directions, bySeed[s.Seed] = s.Directions, c.sound
	}
	if int(c.sound) == len(b.sounds) {
		b.sounds = append(b.sounds, sound{s.Trigger, s.Command, strconv.Itoa(int(s.Seed))})
	}
	for _, o := range s.Objects {
		b.objects[o].cues = append(b.objects[o].cues, c)
	}
	if s.Trigger == program.OnCantMove {
		b.stuckSounds = append(b.stuckSounds, stuckSound{c, s.Objects})
	}
}

type stuckSound struct {
	cue
	objects []object
}

// hear notes the sounds of something that an object has done.
func (r *Runner) hear(o object, trigger program.Trigger, m movement) {
	for _, c := range r.objects[o].cues {
		if c.trigger == trigger && c.directions&m != 0 {
			r.heard.add(int(c.sound))
		}
	}
}

// hearStuck notes the sounds of the objects whose movements are left over.
func (r *Runner) hearStuck() {
	for _, s := range r.stuckSounds {
		r.spend(work(len(s.objects)) * work(r.size) * movementBits)
		if slices.ContainsFunc(s.objects, func(o object) bool { return r.heads(o, s.directions) }) {
			r.heard.add(int(s.sound))
		}
	}
}

// heads reports whether an object wants to move in one of some directions, anywhere.
func (b *board) heads(o object, directions movement) bool {
	l := &b.layers[b.objects[o].layer]
	for rest := directions; rest != 0 && b.counts[o] != 0; rest &= rest - 1 {
		for word := 0; word < b.size && b.counts[l.heading(rest)] != 0; word++ {
			if b.word(plane(o), word)&b.word(l.heading(rest), word) != 0 {
				return true
			}
		}
	}
	return false
}

// forgetSounds drops what was heard of a turn that is to be tried again, but for what was stuck: that is most often the rigid body.
func (r *Runner) forgetSounds() {
	r.spend(work(len(r.sounds)))
	for i := range r.sounds {
		if at := patchOf(i); r.sounds[i].trigger != program.OnCantMove {
			r.heard[at.word] &^= at.bits
		}
	}
}

// playHeard plays the sounds of what objects have done.
func (r *Runner) playHeard() {
	end := len(r.sounds)
	for i := r.heard.next(0, end); i < end; i = r.heard.next(i+1, end) {
		r.outcome.Sounds = append(r.outcome.Sounds, r.sounds[i].seed)
	}
}

// play plays the sounds of a trigger that needs no object. For OnCommand it plays those of some commands.
func (r *Runner) play(trigger program.Trigger, commands program.Commands) {
	r.spend(work(len(r.sounds)))
	for i := range r.sounds {
		if s := &r.sounds[i]; s.trigger == trigger && (trigger != program.OnCommand || s.command&commands != 0) {
			r.outcome.Sounds = append(r.outcome.Sounds, s.seed)
		}
	}
}

// announce plays the sounds that the turn's commands ask for, and shows its message.
func (r *Runner) announce() {
	if audible := r.commands &^ program.PlayCommands; audible != 0 {
		r.play(program.OnCommand, audible)
	}
	if r.commands&program.Message != 0 {
		r.outcome.Messages = append(r.outcome.Messages, r.message)
	}
}
