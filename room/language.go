package room

// Language is a rule set whose declarations come from the file that is loaded. Package state builds it.
type Language struct {
	Ref
	// Recognize reports whether a text that is not JSON is meant to be in this language. It may be nil.
	Recognize func(text string) bool
	// Compile returns what a source holds, and a way to get each level's schema.
	// The source's own faults are a [*LoadError], whose File it need not set.
	Compile func(source string) (Outline, func(level Stage) *Schema, error)
}

// Outline is a game that a rule language has compiled, but for its rules.
type Outline struct {
	Name, Author string
	Levels       []Level
	// Ending is the messages after the last level.
	Ending []string
	// Warnings are slips that did not keep the source from loading.
	Warnings []Fault
}

// Level is one room of an [Outline].
type Level struct {
	// Map is as in a room file, in the glyphs that the level's rules declare.
	Map []string
	// Digest joins the map in the room's id. It must change with all else in the source that affects this level's play,
	// and should change with nothing more. A SHA-256 suits.
	Digest []byte
	// Messages are those that stand before the level.
	Messages []string
}

// Warnings returns the slips that a rule language found in the room's source, in file order.
func (l *Layout) Warnings() []Fault { return append([]Fault(nil), l.warnings...) }
