//go:build !invariants

package invariants

// Enabled is false, so the compiler drops the checks.
const Enabled = false
