// Package invariants switches on costly checks of the engine's own shortcuts, under the build tag "invariants".
// Each check compares a shortcut with a slow and plain way to the same result, and panics if they differ.
package invariants
