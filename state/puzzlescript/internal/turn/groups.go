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

// runGroups goes from each rule that is awake to the next. Most find nothing, and then their group is of no concern.
func (r *Runner) runGroups(first, end int32) (changed bool) {
	r.chargeForScan(first, end)
	last := int(r.groups[end].first)
	for number := r.awake.next(int(r.groups[first].first), last); number < last; number = r.awake.next(number+1, last) {
		ru := &r.rules[number]
		switch {
		case ru.bannable && r.banned.has(int(ru.group)):
		case ru.random:
			changed = r.runRandom(ru.group) || changed
			number = int(r.groups[ru.group+1].first) - 1
		case r.find(number, ru) && r.act(number, ru):
			changed = true
			number = r.settle(ru.group, number)
		}
	}
	return changed
}

// settle goes on with a group in whose first pass a rule has just changed something, until a pass changes nothing.
// It returns the group's last rule.
func (r *Runner) settle(g int32, changer int) int {
	first, end := int(r.groups[g].first), int(r.groups[g+1].first)
	r.pass(changer+1, end)
	for range maxGroupPasses - 1 {
		r.chargeForScan(g, g+1)
		if !r.pass(first, end) {
			break
		}
	}
	return end - 1
}

func (r *Runner) pass(first, end int) (changed bool) {
	for number := r.awake.next(first, end); number < end; number = r.awake.next(number+1, end) {
		if ru := &r.rules[number]; r.find(number, ru) && r.act(number, ru) {
			changed = true
		}
	}
	return changed
}

// A share is how many of a random group's choices are one rule's.
type share struct{ rule, choices int }

// runRandom applies one match of one rule of a group, by one draw among them all.
func (r *Runner) runRandom(g int32) (changed bool) {
	end, total := int(r.groups[g+1].first), 0
	r.shares = r.shares[:0]
	for number := r.awake.next(int(r.groups[g].first), end); number < end; number = r.awake.next(number+1, end) {
		if ru := &r.rules[number]; r.find(number, ru) && r.list(ru) {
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
	r.find(shares[0].rule, ru)
	r.list(ru)
	r.turnTo(drawn)
	changed = r.rewrite(ru, r.stride(ru.direction))
	if r.watched {
		r.noteFiring(ru, changed)
	}
	if ru.commands != 0 {
		r.queue(ru)
	}
	return changed
}
