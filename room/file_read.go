package room

import (
	"cmp"
	"math"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room/internal/jsonsrc"
)

// fileReader fills a File, and carries on past a fault to find the others.
type fileReader struct {
	*description
	// RulesFor, unless it is nil, names a rule set that knows every glyph of a map, or gives "".
	RulesFor func(rows []string) string

	source *jsonsrc.Source
	root   jsonsrc.Object
	object jsonsrc.Object // Memory to reuse.

	// incomplete says that a glyph or an entity was left out.
	incomplete bool
	// lacksMutator says that one was left out, so that a key which seems unknown may be its own.
	lacksMutator bool
	// The rest is kept to place the faults that a rule set finds.
	mapOffset     int
	listedOffsets []int
	items         map[KeyName][]jsonsrc.Value
}

// Open reads a room as far as its rule set and mutators, which must be among the known ones, and reports whether
// the rest can be read. A room that names no rule set gets the default, which may be "" for Eggerland.
func (d jsonDocument) Open(rules, mutators []Ref, defaultRules string) (*fileReader, bool) {
	r := &fileReader{description: &description{Origin: d.origin}, source: d.source, root: d.keys, items: map[KeyName][]jsonsrc.Value{}}
	r.Rules.Name = cmp.Or(defaultRules, usualRules)
	return r, d.IsObject && r.readVersions(r.root, rules, mutators)
}

// readVersions reads what decides the meaning of the other keys, and reports whether they can be read.
func (r *fileReader) readVersions(keys jsonsrc.Object, rules, mutators []Ref) (known bool) {
	value := keys.Take("format")
	if number, ok := value.Int(1, math.MaxInt32); ok && number != roomFormat {
		value.Fail("%w format %d; this version reads format %d", ErrUnsupported, number, roomFormat)
		return false
	}
	r.Rules, known = r.readRef("rule set", keys.Take("rules"), keys.Take("rules_version"), rules)
	before := r.source.FaultCount()
	for item := range keys.Take("mutators").Items {
		r.readMutator(item, mutators)
	}
	r.lacksMutator = r.source.FaultCount() > before
	return known && !r.source.Full()
}

func (r *fileReader) readMutator(item jsonsrc.Value, known []Ref) {
	name, version := item, jsonsrc.Value{}
	if !item.IsString() {
		keys, ok := item.Object(jsonsrc.Object{})
		if !ok {
			return
		}
		name, version = keys.Need("name"), keys.Take("version")
		keys.RefuseRest(func() []string { return []string{"name", "version"} })
	}
	if !name.Exists() {
		return
	}
	switch ref, ok := r.readRef("mutator", name, version, known); {
	case !ok:
	case slices.ContainsFunc(r.Mutators, func(m Ref) bool { return m.Name == ref.Name }):
		item.Fail("mutator %.60q is listed twice", ref.Name)
	case len(r.Mutators) == maxMutators:
		item.Fail("the room is past the %w of %d mutators", commands.ErrLimit, maxMutators)
	default:
		r.Mutators = append(r.Mutators, ref)
	}
}

// readRef reports whether the name and version are among the known ones.
func (r *fileReader) readRef(what string, name, version jsonsrc.Value, known []Ref) (Ref, bool) {
	ref, before := Ref{Name: r.Rules.Name, Version: 1}, r.source.FaultCount()
	if text, ok := name.Text(); ok {
		ref.Name = jsonsrc.Lower(text)
	}
	if number, ok := version.Int(1, math.MaxInt32); ok {
		ref.Version = number
	}
	if wellFormed := r.source.FaultCount() == before; !wellFormed || slices.Contains(known, ref) {
		return ref, wellFormed
	}
	var names []string
	var versions []int32
	for _, other := range known {
		if other.Name == ref.Name {
			versions = append(versions, other.Version)
		} else if !slices.Contains(names, other.Name) {
			names = append(names, other.Name)
		}
	}
	if len(versions) == 0 {
		r.source.Fail(name.Offset(), "%w %s %.60q%s", ErrUnsupported, what, ref.Name, commands.Suggest(ref.Name, names))
	} else {
		r.source.Fail(max(name.Offset(), version.Offset()), "%w version %d of %s %q; known versions: %v",
			ErrUnsupported, ref.Version, what, ref.Name, versions)
	}
	return ref, false
}

// ReadRest reads the other keys, and reports whether there is a map to build a room on, faults or not.
func (r *fileReader) ReadRest(declared *tables) bool {
	keys := r.root
	r.Tables = declared
	r.fileNotes = readNotes(keys)
	r.Tags, r.TagNumbers = []string{""}, map[string]int32{"": 0}
	for _, tag := range declared.tags {
		r.tagNumber(tag)
	}
	r.Seed, _ = keys.Take("seed").Uint64()
	r.readMap(keys.Need(mapKey))
	r.readEntities(keys.Take("entities"))
	r.Points = r.readNamedZones(keys.Take("points"), "name", "x", "y")
	r.Zones = r.readNamedZones(keys.Take("zones"), "name", "x", "y", "width", "height")
	r.Values = make([]keyValue, len(r.Tables.keys))
	for i := range r.Tables.keys {
		r.Values[i] = r.readKey(&r.Tables.keys[i], keys.Take(string(r.Tables.keys[i].Name)))
	}
	if !r.lacksMutator {
		keys.RefuseRest(r.allKeys)
	}
	return r.Width > 0 && !r.source.Full()
}

func (r *fileReader) allKeys() []string {
	names := standardKeys()
	for i := range r.Tables.keys {
		names = append(names, string(r.Tables.keys[i].Name))
	}
	return names
}
