package room

import "github.com/puzzleroom/puzzleroom/commands"

// declaredName is a name, and what it names: "kind", "group", "key" or a type of field.
type declaredName struct{ sort, name string }

func fieldName(name string, of FieldType) declaredName {
	switch of {
	case BoolType:
		return declaredName{"bool field", name}
	case EnumType:
		return declaredName{"enum field", name}
	case IDType:
		return declaredName{"id field", name}
	}
	return declaredName{"int field", name}
}

// declaredNames are all that rules may ask for in a strict room.
type declaredNames struct {
	set     map[declaredName]bool
	inOrder []declaredName
}

// namesOf takes in every rule set and mutator, since a mutator may well ask for what only some rule sets have.
func namesOf(own *Schema, others []*Schema) *declaredNames {
	names := &declaredNames{set: map[declaredName]bool{}}
	names.addSchema(own)
	for _, other := range others {
		names.addSchema(other)
	}
	return names
}

func (n *declaredNames) addSchema(s *Schema) {
	n.addFields(s.Fields)
	n.addFields(s.TileFields)
	for i := range s.Kinds {
		kind := &s.Kinds[i]
		n.add(declaredName{"kind", string(kind.Name)})
		n.addFields(kind.Fields)
		for _, group := range kind.Groups {
			n.add(declaredName{"group", string(group)})
		}
	}
	for i := range s.Keys {
		n.add(declaredName{"key", string(s.Keys[i].Name)})
	}
}

func (n *declaredNames) addFields(fields []Field) {
	for i := range fields {
		n.add(fieldName(fields[i].Name, fields[i].Type))
	}
}

func (n *declaredNames) add(name declaredName) {
	if !n.set[name] {
		n.set[name] = true
		n.inOrder = append(n.inOrder, name)
	}
}

func (n *declaredNames) check(read declaredName) {
	if n.set[read] {
		return
	}
	var alike []string
	for _, other := range n.inOrder {
		if other.sort == read.sort {
			alike = append(alike, other.name)
		}
	}
	fault("it reads the %s %.80q, which nothing declares%s", read.sort, read.name, commands.Suggest(read.name, alike))
}

// checkKnown is called when a name that was asked for is not found.
func (l *Layout) checkKnown(read declaredName) {
	if l.strict != nil {
		l.strict.check(read)
	}
}

// misread is called when a field is read as another type than its own.
func (l *Layout) misread(read declaredName, field *fieldTable) {
	if l.strict != nil {
		fault("it reads the %s %q, which is declared as the %s of that name", read.sort, read.name, fieldName(field.name, field.fieldType).sort)
	}
}
