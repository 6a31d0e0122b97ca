package room

// fact is one field by name, as the hash, diffs and snapshot files see it.
type fact struct {
	name  string
	value Value
	// zero facts do not count toward the hash.
	zero bool
}

func numberFact[N ~int32 | ~uint32 | ~uint16](name string, n N) fact {
	return fact{name, numberValue(int64(n)), n == 0}
}

func boolFact(name string, b bool) fact { return fact{name, boolValue(b), !b} }

func nameFact[N ~string](name string, value N) fact {
	return fact{name, nameValue(string(value)), value == ""}
}

func directionFact(name string, d Direction) fact {
	return fact{name, nameValue(d.String()), d == NoDirection}
}

func appendFieldFacts(facts []fact, list fieldTables, values []int32) []fact {
	for i := range list {
		facts = append(facts, fact{list[i].name, fieldValue(&list[i], values[i]), values[i] == 0})
	}
	return facts
}

// appendOwnFacts leaves out the frame number.
func (c *contents) appendOwnFacts(facts []fact) []fact {
	facts = c.appendGameFacts(facts) // First, since the stage says what the rest means.
	facts = append(facts,
		nameFact(phaseField, c.phase),
		nameFact(causeField, c.cause),
		numberFact(lastIDField, c.lastID),
		numberFact(randomHighField, uint32(c.random>>32)),
		numberFact(randomLowField, uint32(c.random)))
	return appendFieldFacts(facts, c.layout.tables.fields, c.ownValues)
}

func (c *contents) appendTileFacts(facts []fact, t Tile) []fact {
	l := c.layout
	index := l.tileIndex(t)
	terrain := c.terrain[index]
	facts = append(facts, fact{terrainField, nameValue(l.tables.terrain(terrain).Name), terrain == l.tables.floor})
	return c.appendObjectFacts(appendFieldFacts(facts, l.tables.tileFields, c.tileValuesAt(index)), t)
}

// appendEntityFacts puts the kind first.
func (c *contents) appendEntityFacts(facts []fact, at slot) []fact {
	e := &c.records[at]
	kind := &c.layout.tables.kinds[e.kind]
	facts = append(facts,
		nameFact(kindField, kind.Name),
		numberFact(xField, e.position(c.now).X),
		numberFact(yField, e.position(c.now).Y),
		directionFact(facingField, e.facing),
		fact{modeField, nameValue(string(kind.mode(e.mode))), e.mode == 0},
		directionFact(stepField, e.step),
		numberFact(paceField, e.pace),
		numberFact(progressField, e.progress(c.now)),
		nameFact(tagField, c.layout.file.tags[e.tag]),
		boolFact(activeField, e.active),
		numberFact(ownerField, e.owner),
		boolFact(carriedField, e.carried))
	return appendFieldFacts(facts, kind.fields, c.valuesAt(at))
}
