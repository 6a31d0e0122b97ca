package room

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room/internal/jsonsrc"
)

const (
	roomFormat   = 1
	defaultRules = "eggerland"
	mapKey       = "map"
)

func standardKeys() []string {
	return []string{
		"$schema", "format", "name", "author", "meta", "rules", "rules_version",
		"seed", "mutators", mapKey, "entities", "points", "zones",
	}
}

// Declarations tell the loader which rule sets and mutators there are.
type Declarations struct {
	Rules, Mutators []Ref
	// Schema returns the schema of one of those rule sets under some of those mutators.
	Schema func(rules Ref, mutators []Ref) *Schema
}

// loader fills a layout from a room file, and carries on past a fault to find the others.
type loader struct {
	*Layout
	source *jsonsrc.Source
	object jsonsrc.Object // Memory to reuse.

	// incomplete says that a glyph or an entity was left out.
	incomplete bool
	// lacksMutator says that one was left out, so that a key which seems unknown may be its own.
	lacksMutator bool
	// The rest is kept for a Report.
	mapOffset     int
	listedOffsets []int
	items         map[KeyName][]jsonsrc.Value
}

// Load reads a room file, which file names in errors. A fault in the file gives a [*LoadError].
// Most programs call engine.New instead, which also runs the rule set's set-up.
func Load(file string, data []byte, declared Declarations) (*GameRoom, error) {
	if len(data) > MaxFileBytes {
		err := fmt.Errorf("the file is past the %w of %d bytes (64 MiB)", commands.ErrLimit, MaxFileBytes)
		return nil, &LoadError{File: file, Faults: []Fault{{Line: 1, Column: 1, Path: "$", Err: err}}}
	}
	source, root := jsonsrc.Open(data)
	ld := &loader{Layout: &Layout{}, source: source, items: map[KeyName][]jsonsrc.Value{}}
	keys, ok := root.Object(jsonsrc.Object{})
	if !ok || !ld.readVersions(keys, declared) {
		return nil, ld.failure(file)
	}
	schema := declared.Schema(ld.rules, ld.mutators)
	if schema.compiled != nil {
		ld.tables = *schema.compiled
	} else if err := ld.compile(schema); err != nil {
		return nil, fmt.Errorf("rule set %q%s is declared wrongly: %w", ld.rules.Name, under(ld.mutators), err)
	}
	r := ld.readRoom(keys, schema)
	if source.FaultCount() > 0 {
		return nil, ld.failure(file)
	}
	return r, nil
}

// under names the mutators, since their declarations join the rule set's and the fault may be theirs.
func under(mutators []Ref) string {
	text, separator := "", " under the mutators "
	for _, m := range mutators {
		text, separator = text+separator+m.Name, ", "
	}
	return text
}

// readVersions reads what decides the meaning of the other keys, and reports whether they can be read.
func (ld *loader) readVersions(keys jsonsrc.Object, declared Declarations) (known bool) {
	value := keys.Take("format")
	if format, ok := value.Int(1, math.MaxInt32); ok && format != roomFormat {
		value.Fail("%w format %d; this version reads format %d", ErrUnsupported, format, roomFormat)
		return false
	}
	ld.rules, known = ld.readRef("rule set", keys.Take("rules"), keys.Take("rules_version"), declared.Rules)
	before := ld.source.FaultCount()
	for item := range keys.Take("mutators").Items {
		ld.readMutator(item, declared.Mutators)
	}
	ld.lacksMutator = ld.source.FaultCount() > before
	return known && !ld.source.Full()
}

func (ld *loader) readMutator(item jsonsrc.Value, known []Ref) {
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
	switch ref, ok := ld.readRef("mutator", name, version, known); {
	case !ok:
	case slices.ContainsFunc(ld.mutators, func(m Ref) bool { return m.Name == ref.Name }):
		item.Fail("mutator %.60q is listed twice", ref.Name)
	case len(ld.mutators) == maxMutators:
		item.Fail("the room is past the %w of %d mutators", commands.ErrLimit, maxMutators)
	default:
		ld.mutators = append(ld.mutators, ref)
	}
}

// readRef reports whether the name and version are among the known ones.
func (ld *loader) readRef(what string, name, version jsonsrc.Value, known []Ref) (Ref, bool) {
	ref, before := Ref{defaultRules, 1}, ld.source.FaultCount()
	if text, ok := name.Text(); ok {
		ref.Name = jsonsrc.Lower(text)
	}
	if number, ok := version.Int(1, math.MaxInt32); ok {
		ref.Version = number
	}
	if wellFormed := ld.source.FaultCount() == before; !wellFormed || slices.Contains(known, ref) {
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
		ld.source.Fail(name.Offset(), "%w %s %.60q%s", ErrUnsupported, what, ref.Name, commands.Suggest(ref.Name, names))
	} else {
		ld.source.Fail(max(name.Offset(), version.Offset()), "%w version %d of %s %q; known versions: %v",
			ErrUnsupported, ref.Version, what, ref.Name, versions)
	}
	return ref, false
}

func (ld *loader) readRoom(keys jsonsrc.Object, schema *Schema) *GameRoom {
	ld.readNotes(keys)
	ld.tags, ld.tagNumbers = []string{""}, map[string]int32{"": 0}
	for _, tag := range schema.Tags {
		ld.tagNumber(tag)
	}
	ld.seed, _ = keys.Take("seed").Uint64()
	ld.readMap(keys.Need(mapKey))
	ld.readEntities(keys.Take("entities"))
	ld.points = ld.readNamedZones(keys.Take("points"), "name", "x", "y")
	ld.zones = ld.readNamedZones(keys.Take("zones"), "name", "x", "y", "width", "height")
	ld.settings = make([]keyValue, len(ld.keys))
	for i := range ld.keys {
		ld.settings[i] = ld.readKey(&ld.keys[i], keys.Take(string(ld.keys[i].Name)))
	}
	if !ld.lacksMutator {
		keys.RefuseRest(ld.allKeys)
	}
	if ld.width == 0 || ld.source.Full() {
		return nil
	}
	r := ld.build()
	ld.check(r.View, schema)
	return r
}

func (ld *loader) allKeys() []string {
	names := standardKeys()
	for i := range ld.keys {
		names = append(names, string(ld.keys[i].Name))
	}
	return names
}

// readNotes reads the keys that are not state.
func (ld *loader) readNotes(keys jsonsrc.Object) {
	keys.Take("$schema").Text()
	ld.name, _ = keys.Take("name").Text()
	ld.author, _ = keys.Take("author").Text()
	if meta := keys.Take("meta"); meta.Exists() {
		var compact bytes.Buffer
		if err := json.Compact(&compact, []byte(meta.Raw())); err != nil {
			meta.Fail("%w", err)
		}
		ld.meta = compact.Bytes()
	}
}

func (ld *loader) build() *GameRoom {
	r, terrains := newBlankRoom(ld.Layout), ld.glyphTerrains()
	r.setRandom(ld.seed)
	for t := range ld.tiles {
		if terrain := ld.terrainUnder(t, &terrains); terrain != ld.floor {
			r.SetTerrain(t, terrain)
		}
	}
	for _, p := range ld.placements {
		r.insert(record{kind: p.kind, facing: p.facing, place: p.tile.Cell(), tag: p.tag}, ld.valuesOf(p))
	}
	return r
}

func (ld *loader) check(v View, schema *Schema) {
	report := &Report{ld, v}
	if ld.playerKind != 0 {
		report.One(ld.kinds[ld.playerKind].Name)
	}
	if schema.Check != nil {
		schema.Check(v, report)
	}
}
