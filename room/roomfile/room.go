package roomfile

import (
	"bytes"
	"encoding/json"
	"math"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/room/roomfile/internal/jsonsrc"
)

const (
	// mapKey is the one key that a room must have.
	mapKey      = string(room.MapKey)
	maxMutators = 64
)

// roomReader fills one description, and carries on past a fault to find the others.
type roomReader struct {
	room.Description
	places
	known *Known
	// schema is the rule set's, and declaredKeys are its keys and then its mutators'.
	schema       *room.Schema
	declaredKeys []room.Key
	// lacksMutator says that one could not be read, so that a key which seems unknown may be its own.
	lacksMutator bool
	reused       jsonsrc.Object
}

// readRoom takes all the faults that the source has so far as the room's.
func (p *parser) readRoom(source *jsonsrc.Source, keys jsonsrc.Object, number room.Stage) Level {
	// A game may have thousands of bad rooms, and only the first few faults are ever shown together.
	const plentyOfFaults = 20 * room.MaxFaults
	if p.faults > plentyOfFaults {
		source.KeepOneFault()
	}
	r := roomReader{places: places{json: source, object: keys.Offset()}, known: &p.known}
	level := Level{Number: number}
	if r.readRules(keys) && r.readContents(keys) {
		level.Room = new(r.Description)
	}
	r.notes = source.TakeNotes()
	p.faults += len(r.notes)
	level.places = new(r.places)
	return level
}

// readRules reads what decides the meaning of the other keys, and reports whether they can be read.
func (r *roomReader) readRules(keys jsonsrc.Object) bool {
	value := keys.Take("format")
	if number, ok := value.Int(1, math.MaxInt32); ok && number != room.RoomFormat {
		value.Fail("%w format %d; this version reads format %d", room.ErrUnsupported, number, room.RoomFormat)
		return false
	}
	var known bool
	r.Rules, known = readRef(r.json, "rule set", r.known.Default, keys.Take("rules"), keys.Take("rules_version"), refsOf(r.known.Rules))
	if known {
		r.schema = schemaOf(r.known.Rules, r.Rules)
		r.declaredKeys = slices.Clip(r.schema.Keys)
	}
	before := r.json.FaultCount()
	for item := range keys.Take("mutators").Items {
		r.readMutator(item)
	}
	r.lacksMutator = r.json.FaultCount() > before
	return known && !r.json.Full()
}

func refsOf(declared []Declared) []room.Ref {
	refs := make([]room.Ref, len(declared))
	for i := range declared {
		refs[i] = declared[i].Ref
	}
	return refs
}

func schemaOf(declared []Declared, ref room.Ref) *room.Schema {
	return declared[slices.IndexFunc(declared, func(d Declared) bool { return d.Ref == ref })].Schema
}

func (r *roomReader) readMutator(item jsonsrc.Value) {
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
	switch ref, ok := readRef(r.json, "mutator", "", name, version, refsOf(r.known.Mutators)); {
	case !ok:
	case slices.ContainsFunc(r.Mutators, func(m room.Ref) bool { return m.Name == ref.Name }):
		item.Fail("mutator %.60q is listed twice", ref.Name)
	case len(r.Mutators) == maxMutators:
		item.Fail("the room is past the %w of %d mutators", commands.ErrLimit, maxMutators)
	default:
		r.Mutators = append(r.Mutators, ref)
		r.declaredKeys = append(r.declaredKeys, schemaOf(r.known.Mutators, ref).Keys...)
	}
}

// readRef reports whether the name and version are among the known ones. Either may be absent.
func readRef(source *jsonsrc.Source, what, defaultName string, name, version jsonsrc.Value, known []room.Ref) (room.Ref, bool) {
	ref, before := room.Ref{Name: defaultName, Version: 1}, source.FaultCount()
	if text, ok := name.Text(); ok {
		ref.Name = jsonsrc.Lower(text)
	}
	if number, ok := version.Int(1, math.MaxInt32); ok {
		ref.Version = number
	}
	if wellFormed := source.FaultCount() == before; !wellFormed || slices.Contains(known, ref) {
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
		source.Fail(name.Offset(), "%w %s %.60q%s", room.ErrUnsupported, what, ref.Name, commands.Suggest(ref.Name, names))
	} else {
		source.Fail(max(name.Offset(), version.Offset()), "%w version %d of %s %q; known versions: %v",
			room.ErrUnsupported, ref.Version, what, ref.Name, versions)
	}
	return ref, false
}

// readContents reads the other keys, and reports whether there is a map to build a room on, faults or not.
func (r *roomReader) readContents(keys jsonsrc.Object) bool {
	r.Notes = readNotes(keys)
	r.Seed, _ = keys.Take("seed").Uint64()
	r.readMap(keys.Need(mapKey), keys.Has("rules"))
	r.readEntities(keys.Take(string(room.EntitiesKey)))
	r.Points = r.readNamedZones(keys.Take("points"), "name", "x", "y")
	r.Zones = r.readNamedZones(keys.Take("zones"), "name", "x", "y", "width", "height")
	for i := range r.declaredKeys {
		key := &r.declaredKeys[i]
		r.readKey(key, keys.Take(string(key.Name)))
	}
	if !r.lacksMutator {
		keys.RefuseRest(r.allKeys)
	}
	return r.Map != nil && !r.json.Full()
}

func (r *roomReader) allKeys() []string {
	names := room.StandardKeys()
	for i := range r.declaredKeys {
		names = append(names, string(r.declaredKeys[i].Name))
	}
	return names
}

func readNotes(keys jsonsrc.Object) room.Notes {
	var n room.Notes
	keys.Take("$schema").Prose()
	n.Name, _ = keys.Take("name").Prose()
	n.Author, _ = keys.Take("author").Prose()
	if meta := keys.Take("meta"); meta.Exists() {
		var compact bytes.Buffer
		if err := json.Compact(&compact, []byte(meta.Raw())); err != nil {
			meta.Fail("%w", err)
		}
		n.Meta = compact.Bytes()
	}
	return n
}
