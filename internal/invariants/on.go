//go:build invariants

package invariants

// Enabled is true, so the checks run.
const Enabled = true
