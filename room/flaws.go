package room

import "errors"

// Flaw is one thing wrong with a [Description]. Whoever read the description from a file turns it into a [Fault] there.
type Flaw struct {
	// Key is "" for the description as a whole.
	Key KeyName
	// Item is a row or an object of the key's value, and Column a glyph of that row. Both count from 0, or are WholeValue.
	Item, Column int
	// Lack says that the room lacks something. That is no news if an entity could not be read.
	Lack bool
	Err  error
}

// WholeValue is the Item of a [Flaw] in all of a key's value, and the Column of one in all of an item.
const WholeValue = -1

// Flaws is all that is wrong with a description, up to [MaxFaults].
type Flaws []Flaw

// Error returns a line for each flaw.
func (f Flaws) Error() string { return errors.Join(f.Unwrap()...).Error() }

// Unwrap returns the flaws' causes.
func (f Flaws) Unwrap() []error {
	causes := make([]error, len(f))
	for i := range f {
		causes[i] = f[i].Err
	}
	return causes
}
