package terminal

// question waits for one key, and holds up play until it has it.
type question struct {
	text string
	// answers are what some keys do. Any other key goes back to the game, and shows the notice in declined.
	answers  map[key]func()
	declined string
}

func (p *player) ask(q question) {
	if p.game != nil {
		p.game.pause()
	}
	p.question = &q
}

func (p *player) answer(stroke keystroke) {
	// A key that is still held down from before the question is no answer to it.
	if stroke.repeat() && stroke.key != "ctrl+c" {
		return
	}
	q := p.question
	p.question = nil
	if act, known := q.answers[stroke.key]; known {
		act()
		return
	}
	p.notice = q.declined
}
