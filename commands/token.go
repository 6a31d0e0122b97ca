package commands

import (
	"bytes"
	"fmt"
)

func standardCommands() [7]Command { return [...]Command{Up, Down, Left, Right, Shoot, Power, GiveUp} }

func (s *Scanner) parseToken() error {
	batch, count, counted := bytes.Cut(s.token, []byte("*"))
	s.run = Run{Batch: s.run.Batch[:0], Frames: 1}
	if err := s.parseBatch(batch); err != nil {
		if counted && parseCount(batch) > 0 && s.parseBatch(count) == nil {
			return fmt.Errorf(`in %.60q, the count comes first; did you mean "%.60s*%.20s"?`, s.token, count, batch)
		}
		return err
	}
	if counted {
		s.run.Frames = parseCount(count)
	}
	if s.run.Frames == 0 {
		return fmt.Errorf("in %.60q, the count after * must be a whole number from 1", s.token)
	}
	s.total += s.run.Frames
	if s.total > MaxFrames {
		return fmt.Errorf("%.60q takes the script past the %w of %d frames", s.token, ErrLimit, MaxFrames)
	}
	return nil
}

func (s *Scanner) parseBatch(words []byte) error {
	if spells(words, wait) {
		return nil
	}
	for more := true; more; {
		var word []byte
		word, words, more = bytes.Cut(words, []byte("+"))
		command, err := s.parseCommand(word)
		if err != nil {
			return err
		}
		s.run.Batch = append(s.run.Batch, command)
		if len(s.run.Batch) > MaxBatch {
			return fmt.Errorf("%.60q is past the %w of %d commands in a batch", s.token, ErrLimit, MaxBatch)
		}
	}
	return nil
}

func (s *Scanner) parseCommand(word []byte) (Command, error) {
	for _, c := range standardCommands() {
		if string(word) == string(c) { // Nearly every word of a replay.
			return c, nil
		}
	}
	name, _, hasArgs := bytes.Cut(word, []byte(argSeparator))
	spec, known := s.lookUp(name)
	if !known {
		return "", s.explainUnknown(name)
	}
	if !hasArgs && len(spec.Args) == 0 {
		return spec.Name, nil
	}
	args, err := s.vocabulary.readArgs(spec, string(word), nil)
	return spec.Name.With(args...), err
}

func (s *Scanner) lookUp(name []byte) (Spec, bool) {
	for _, c := range standardCommands() {
		if spells(name, c) {
			return Spec{Name: c}, true
		}
	}
	for _, spec := range s.vocabulary.Commands {
		if spells(name, spec.Name) {
			return spec, true
		}
	}
	return Spec{}, false
}

// spells compares in any letter case. The lengths keep out Unicode's folds, such as ſ for s.
func spells(word []byte, c Command) bool {
	return len(word) == len(c) && bytes.EqualFold(word, []byte(c))
}

func (s *Scanner) explainUnknown(name []byte) error {
	switch {
	case len(name) == 0:
		return fmt.Errorf("a command is missing in %.60q; write a token without spaces, as in up+shoot*3", s.token)
	case spells(name, wait) && bytes.ContainsRune(s.token, '+'):
		return fmt.Errorf("in %.60q, wait is joined to a command; it stands alone", s.token)
	case spells(name, wait):
		return fmt.Errorf("in %.60q, wait takes no argument; a count follows *, as in wait*3", s.token)
	}
	if word := bytes.TrimRight(name, "0123456789"); len(word) < len(name) {
		if _, ok := s.lookUp(word); ok || spells(word, wait) {
			return fmt.Errorf(`unknown command %.60q; did you mean "%s*%.20s"?`, name, word, name[len(word):])
		}
	}
	standard := standardCommands()
	known := append(standard[:], wait)
	for _, spec := range s.vocabulary.Commands {
		known = append(known, spec.Name)
	}
	return fmt.Errorf("unknown command %.60q%s", name, Suggest(string(name), known))
}

// parseCount returns 0 for what is not a count, and stops growing past the limit.
func parseCount(digits []byte) Frame {
	var count Frame
	for _, digit := range digits {
		if digit < '0' || digit > '9' {
			return 0
		}
		count = min(count*10+Frame(digit-'0'), MaxFrames+1)
	}
	return count
}
