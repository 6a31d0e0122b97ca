package pushes

// survives reports whether a box can go to the next square without being lost for good there, or losing another.
func (b *Board) survives(from, to int32) bool {
	if !b.open(to) || b.nearest[to] == never {
		return false
	}
	b.hasBox[from], b.hasBox[to] = false, true
	const mostTests = 64 // The test can take exponential time in a crowd of boxes.
	tests := mostTests
	frozen, offGoal := b.frozen(to, &tests)
	b.hasBox[from], b.hasBox[to] = true, false
	return !frozen || !offGoal
}

// frozen reports whether a box can never move to any use, and if so whether it or one that pins it is off a goal.
func (b *Board) frozen(box int32, testsLeft *int) (frozen, offGoal bool) {
	*testsLeft--
	if *testsLeft < 0 {
		return false, false
	}
	b.held[box] = true
	frozen, offGoal = b.pinned(box, 1, testsLeft)
	if frozen {
		var other bool
		frozen, other = b.pinned(box, b.width, testsLeft)
		offGoal = offGoal || other || !b.goal[box]
	}
	b.held[box] = false
	return frozen, offGoal
}

// pinned is frozen along one axis.
func (b *Board) pinned(box, axis int32, testsLeft *int) (pinned, offGoal bool) {
	before, after := box-axis, box+axis
	if b.wall[before] || b.wall[after] || b.held[before] || b.held[after] || b.nearest[before] == never && b.nearest[after] == never {
		return true, false
	}
	for _, side := range [...]int32{before, after} {
		if b.hasBox[side] {
			if frozen, offGoal := b.frozen(side, testsLeft); frozen {
				return true, offGoal
			}
		}
	}
	return false, false
}
