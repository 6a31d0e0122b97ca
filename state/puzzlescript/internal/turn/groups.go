package turn

// The language's caps on rules that never settle.
const (
	maxGroupPasses = 200
	maxLoops       = 200
)

// run applies the early or the late rules.
func (r *Runner) run(spans []span) {
	loops := 0
	for _, s := range spans {
		// A change since the last loop is enough for a second round, even if it came before this loop.
		for first := s.first; r.runGroups(first, s.end) && s.loop < s.end; first = s.loop {
			loops++
			if loops > maxLoops {
				return
			}
		}
	}
}

// chargeForScan charges for testing every rule of some groups, whether it sleeps or not.
func (r *Runner) chargeForScan(first, end int32) {
	r.spend(passWork + (r.groups[end].termsBefore-r.groups[first].termsBefore)*work(r.size+termWork))
}

func (r *Runner) runGroups(first, end int32) (changed bool) {
	r.chargeForScan(first, end)
	last := int(r.groups[end].first)
	for number := r.awake.next(int(r.groups[first].first), last); number < last; {
		g := r.rules[number].group
		switch {
		case r.banned.has(int(g)):
		case r.groups[g].random:
			changed = r.runRandom(g) || changed
		default:
			changed = r.runGroup(g, number) || changed
		}
		number = r.awake.next(int(r.groups[g+1].first), last)
	}
	return changed
}

// runGroup repeats a group until it settles. Its first rule that is awake is number.
func (r *Runner) runGroup(g int32, number int) (changed bool) {
	end := int(r.groups[g+1].first)
	for pass := range maxGroupPasses {
		settled := true
		for ; number < end; number = r.awake.next(number+1, end) {
			if r.try(number) {
				settled = false
			}
		}
		if settled {
			return pass > 0
		}
		r.chargeForScan(g, g+1)
		number = r.awake.next(int(r.groups[g].first), end)
	}
	return true
}

// A share is how many of a random group's choices are one rule's.
type share struct{ rule, choices int }

// runRandom applies one match of one rule of a group, by one draw among them all.
func (r *Runner) runRandom(g int32) (changed bool) {
	end, total := int(r.groups[g+1].first), 0
	r.shares = r.shares[:0]
	for number := r.awake.next(int(r.groups[g].first), end); number < end; number = r.awake.next(number+1, end) {
		if r.find(number) && r.list(&r.rules[number]) {
			choices := r.combinations()
			checkChoices(int64(total) + int64(choices))
			total += choices
			r.shares = append(r.shares, share{number, choices})
		}
	}
	if total == 0 {
		return false
	}
	drawn, shares := int(r.room.Random(int32(total))), r.shares
	for ; drawn >= shares[0].choices; shares = shares[1:] {
		drawn -= shares[0].choices
	}
	ru := &r.rules[shares[0].rule]
	r.chargeForScan(g, g+1)
	r.find(shares[0].rule)
	r.list(ru)
	r.turnTo(drawn)
	changed = r.rewrite(ru, r.stride(ru.direction))
	if ru.commands != 0 {
		r.queue(ru)
	}
	return changed
}
