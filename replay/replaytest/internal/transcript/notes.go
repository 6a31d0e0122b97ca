package transcript

// note is what one line says of one subject.
type note struct {
	subject string
	items   []string
}

// notes gather a frame's changes by subject.
type notes struct {
	subjects []string
	items    map[string][]string
}

func (n *notes) add(subject, item string) {
	if n.items == nil {
		n.items = map[string][]string{}
	}
	if n.items[subject] == nil {
		n.subjects = append(n.subjects, subject)
	}
	n.items[subject] = append(n.items[subject], item)
}

// with returns the frame's lines. The events keep their order, and a subject's changes join its first one.
func (n *notes) with(events []note) (texts []string) {
	var lines []note
	for _, event := range events {
		if len(lines) == 0 || lines[len(lines)-1].subject != event.subject {
			lines = append(lines, note{event.subject, n.items[event.subject]})
			delete(n.items, event.subject)
		}
		last := &lines[len(lines)-1]
		last.items = append(last.items, event.items...)
	}
	for _, subject := range n.subjects {
		if items, left := n.items[subject]; left {
			lines = append(lines, note{subject, items})
		}
	}
	for _, l := range lines {
		texts = append(texts, sentence(l.subject, l.items))
	}
	return texts
}
