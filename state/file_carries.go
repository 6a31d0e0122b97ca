package state

// Carries reports whether a level's start can depend on how the levels before it were played:
// the game has lives, or a level has a Carry hook and the same rule set as the one before.
func (f *File) Carries() bool {
	if !f.IsGame() {
		return false
	}
	if f.Game().Lives > 0 {
		return true
	}
	before := ""
	for index := range f.parsed.Levels {
		rules := f.rulesOf(index)
		if rules.Carry != nil && rules.Name == before {
			return true
		}
		before = rules.Name
	}
	return false
}

// rulesOf returns empty rules for a level that has a fault.
func (f *File) rulesOf(index int) Rules {
	description := f.parsed.Describe(index, false)
	if description == nil {
		return Rules{}
	}
	level, err := f.withRules(index, description)
	if err != nil {
		return Rules{}
	}
	return level.machine.rules
}
