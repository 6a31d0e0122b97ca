// Package ident checks the names that rule sets declare, which must be safe in scripts, JSON keys and messages.
package ident

// Rule says what a name is, for errors.
const Rule = `1 to 64 of a-z, 0-9, "-" and "_"`

// Valid reports whether a name keeps to the [Rule].
func Valid[Name ~string](name Name) bool {
	const longest = 64
	if len(name) == 0 || len(name) > longest {
		return false
	}
	for i := range len(name) {
		if b := name[i]; (b < 'a' || b > 'z') && (b < '0' || b > '9') && b != '-' && b != '_' {
			return false
		}
	}
	return true
}
