package commands

import (
	"bytes"
	"fmt"
)

func standardCommands() [7]Command { return [...]Command{Up, Down, Left, Right, Shoot, Power, GiveUp} }

func (s *Scanner) parseToken() error {
	names, count, counted := bytes.Cut(s.token, []byte("*"))
	s.run = Run{Batch: s.run.Batch[:0], Frames: 1}
	if err := s.parseBatch(names); err != nil {
		if counted && parseCount(names) > 0 && s.parseBatch(count) == nil {
			return fmt.Errorf(`in %.60q, the count comes first; did you mean "%.60s*%.20s"?`, s.token, count, names)
		}
		return err
	}
	if counted {
		if s.run.Frames = parseCount(count); s.run.Frames == 0 {
			return fmt.Errorf("in %.60q, the count after * must be a whole number from 1", s.token)
		}
	}
	if s.total += s.run.Frames; s.total > MaxFrames {
		return fmt.Errorf("%.60q takes the script past the %w of %d frames", s.token, ErrLimit, MaxFrames)
	}
	return nil
}

func (s *Scanner) parseBatch(names []byte) error {
	if spells(names, wait) {
		return nil
	}
	for more := true; more; {
		var name []byte
		name, names, more = bytes.Cut(names, []byte("+"))
		command, known := s.lookUp(name)
		if !known {
			return s.explainUnknown(name)
		}
		if s.run.Batch = append(s.run.Batch, command); len(s.run.Batch) > MaxBatch {
			return fmt.Errorf("%.60q is past the %w of %d commands in a batch", s.token, ErrLimit, MaxBatch)
		}
	}
	return nil
}

func (s *Scanner) lookUp(name []byte) (Command, bool) {
	for _, c := range standardCommands() {
		if spells(name, c) {
			return c, true
		}
	}
	for _, c := range s.extra {
		if spells(name, c) {
			return c, true
		}
	}
	return "", false
}

// spells compares in any letter case. The lengths keep out Unicode's folds, such as ſ for s.
func spells(word []byte, c Command) bool {
	return len(word) == len(c) && bytes.EqualFold(word, []byte(c))
}

func (s *Scanner) explainUnknown(name []byte) error {
	switch {
	case len(name) == 0:
		return fmt.Errorf("a command is missing in %.60q; write a token without spaces, as in up+shoot*3", s.token)
	case spells(name, wait):
		return fmt.Errorf("in %.60q, wait is joined to a command; it stands alone", s.token)
	case bytes.ContainsRune(name, ':'):
		return fmt.Errorf("%.60q has the form name:arg, which is reserved", name)
	}
	standard := standardCommands()
	known := append(append(standard[:], wait), s.extra...)
	if word := bytes.TrimRight(name, "0123456789"); len(word) < len(name) {
		if _, ok := s.lookUp(word); ok || spells(word, wait) {
			return fmt.Errorf(`unknown command %.60q; did you mean "%s*%.20s"?`, name, word, name[len(word):])
		}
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
