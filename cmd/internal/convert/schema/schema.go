// Package schema writes the JSON Schema of room and game files from the rule sets' declarations.
package schema

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/internal/jsontext"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// node is a JSON Schema of draft 7, the one that editors know best.
type node struct {
	Schema      string `json:"$schema,omitempty"`
	Title       string `json:"title,omitempty"`
	Description string `json:"description,omitempty"`
	Ref         string `json:"$ref,omitempty"`

	Type    string   `json:"type,omitempty"`
	Const   any      `json:"const,omitempty"`
	Default any      `json:"default,omitempty"`
	Enum    []string `json:"enum,omitempty"`
	Minimum *int32   `json:"minimum,omitempty"`
	Maximum *int32   `json:"maximum,omitempty"`
	Pattern string   `json:"pattern,omitempty"`

	Items      *node      `json:"items,omitempty"`
	MinItems   int        `json:"minItems,omitempty"`
	Properties properties `json:"properties,omitempty"`
	Required   []string   `json:"required,omitempty"`
	Additional *bool      `json:"additionalProperties,omitempty"`

	If    *node   `json:"if,omitempty"`
	Then  *node   `json:"then,omitempty"`
	Else  *node   `json:"else,omitempty"`
	Not   *node   `json:"not,omitempty"`
	AllOf []*node `json:"allOf,omitempty"`
	AnyOf []*node `json:"anyOf,omitempty"`
}

type properties map[string]*node

// Generate returns the schema of a catalog's rooms and games, in their usual spelling: keys and names in lower case, and no nulls.
func Generate(catalog state.Catalog) ([]byte, error) {
	single := &node{Required: []string{"map"}, Properties: properties{"format": {Const: 1}}}
	root := &node{
		Schema: "http://json-schema.org/draft-07/schema#", Title: "puzzleroom room or game",
		Type: "object", Properties: standardKeys(catalog), If: isGame(), Then: game(), Else: single,
	}
	for _, rules := range catalog.RuleRefs() {
		keys := keysOf(catalog.Schema(rules, catalog.MutatorRefs()))
		for name := range root.Properties {
			keys[name] = cmp.Or(keys[name], &node{})
		}
		single.AllOf = append(single.AllOf, &node{If: asksFor(rules, catalog.DefaultRules()), Then: object(keys)})
		single.AnyOf = append(single.AnyOf, asksFor(rules, catalog.DefaultRules())) // Or an unknown version would go unchecked.
	}
	return jsontext.Indented(root)
}

func isGame() *node {
	return &node{Type: "object", Required: []string{"rooms"}, Not: &node{Required: []string{"map"}}}
}

func game() *node {
	item := &node{AnyOf: []*node{
		{Type: "string", Pattern: "^[^/]", Description: "The path of a room file, within this file's folder."},
		object(properties{"message": {Type: "string", Description: "Text for the player."}}, "message"),
		{AllOf: []*node{{Ref: "#"}}, Not: isGame()},
	}}
	rooms := list("The rooms and the messages between them, in order.", item)
	rooms.MinItems = 1
	lives := integer(1, 1_000_000)
	lives.Description = "A death costs one, and the last fails the game. Leave it out for no limit."
	return object(properties{"$schema": {}, "format": integer(1, 2), "name": {}, "author": {}, "meta": {}, "lives": lives, "rooms": rooms})
}

func standardKeys(catalog state.Catalog) properties {
	text := func(description string) *node { return &node{Type: "string", Description: description} }
	mutator := &node{Enum: names(catalog.MutatorRefs())}
	versioned := object(properties{"name": mutator, "version": from(1)}, "name")
	point := properties{"name": text(""), "x": coordinate(), "y": coordinate()}
	zone := maps.Clone(point)
	zone["width"], zone["height"] = integer(1, room.MaxMapTiles), integer(1, room.MaxMapTiles)
	return properties{
		"$schema":       text("Where editors find this schema."),
		"format":        from(1),
		"name":          text("The title."),
		"author":        text("Who made it."),
		"meta":          {Description: "Anything of your own. It does not affect play."},
		"rules":         {Enum: names(catalog.RuleRefs()), Default: catalog.DefaultRules(), Description: "The rule set."},
		"rules_version": from(1),
		"seed":          from(0),
		"mutators":      list("Changes to the rules, in order.", &node{AnyOf: []*node{mutator, versioned}}),
		"points":        list("Named tiles.", object(point, "name", "x", "y")),
		"zones":         list("Named rectangles of tiles.", object(zone, "name", "x", "y", "width", "height")),
	}
}

// asksFor matches the rooms of a rule set, given the defaults of "rules" and "rules_version".
func asksFor(rules room.Ref, defaultRules string) *node {
	condition := &node{Properties: properties{"rules": {Const: rules.Name}, "rules_version": {Const: rules.Version}}}
	if rules.Name != defaultRules {
		condition.Required = append(condition.Required, "rules")
	}
	if rules.Version != 1 {
		condition.Required = append(condition.Required, "rules_version")
	}
	return condition
}

func keysOf(s *room.Schema) properties {
	glyphs, legend := legendOf(s)
	keys := properties{
		"map":      list("Rows of glyphs: "+legend+".", row(glyphs)),
		"entities": list("Entities beyond those in the map, placed in tiles.", entity(s.Kinds)),
	}
	keys["map"].MinItems = 1
	for _, key := range s.Keys {
		members, required := fieldsOf(key.Fields, false)
		if key.Placed {
			members["x"], members["y"] = &node{Type: "integer"}, &node{Type: "integer"}
			required = append(required, "x", "y")
		}
		value := object(members, required...)
		switch key.Shape {
		case room.Grid:
			value = list("", row(key.Glyphs))
		case room.List:
			value = list("", value)
		}
		value.Description = key.Doc
		keys[string(key.Name)] = value
	}
	return keys
}

func legendOf(s *room.Schema) (glyphs, legend string) {
	var entries []string
	add := func(char byte, meaning string) {
		glyphs += string(rune(char))
		entries = append(entries, fmt.Sprintf("'%c' %s", char, meaning))
	}
	terrainNames := map[room.Terrain]string{}
	for _, terrain := range s.Terrain {
		add(byte(terrain.Glyph), terrain.Name)
		terrainNames[terrain.Glyph] = terrain.Name
	}
	for _, kind := range s.Kinds {
		if kind.Glyph != 0 && !kind.SpawnOnly {
			add(kind.Glyph, string(kind.Name))
		}
	}
	for _, g := range s.Glyphs {
		switch terrain := cmp.Or(terrainNames[g.Terrain], s.Terrain[0].Name); {
		case g.Kind == "":
			add(g.Char, terrain)
		case g.Field != "":
			add(g.Char, fmt.Sprintf("%s with %s %d", g.Kind, g.Field, g.Value))
		default:
			add(g.Char, fmt.Sprintf("%s on %s", g.Kind, terrain))
		}
	}
	return glyphs, strings.Join(entries, ", ")
}

func entity(kinds []room.KindSpec) *node {
	common := properties{
		"kind": {}, "x": coordinate(), "y": coordinate(),
		"facing": {Enum: []string{"up", "right", "down", "left"}}, "tag": {Type: "string"},
	}
	item := &node{Type: "object", Properties: common, Required: []string{"kind", "x", "y"}}
	for _, kind := range kinds {
		if kind.SpawnOnly {
			continue
		}
		common["kind"].Enum = append(common["kind"].Enum, string(kind.Name))
		members, required := fieldsOf(kind.Fields, true)
		for name := range common {
			members[name] = &node{}
		}
		isKind := &node{Properties: properties{"kind": {Const: kind.Name}}, Required: []string{"kind"}}
		item.AllOf = append(item.AllOf, &node{If: isKind, Then: object(members, required...)})
	}
	return item
}

func fieldsOf(fields []room.Field, onlyInFile bool) (members properties, required []string) {
	members = properties{}
	for _, f := range fields {
		if onlyInFile && !f.InFile {
			continue
		}
		switch f.Type {
		case room.BoolType:
			members[f.Name] = &node{Type: "boolean"}
		case room.EnumType:
			members[f.Name] = &node{Enum: f.Names}
		default:
			members[f.Name] = integer(f.Min, cmp.Or(f.FileMax, f.Max))
			members[f.Name].Default = f.Default
		}
		if f.Required {
			required = append(required, f.Name)
		}
	}
	return members, required
}

func object(members properties, required ...string) *node {
	return &node{Type: "object", Properties: members, Required: required, Additional: new(false)}
}

func list(description string, item *node) *node {
	return &node{Type: "array", Description: description, Items: item}
}

func from(lowest int32) *node { return &node{Type: "integer", Minimum: &lowest} }

func integer(lowest, highest int32) *node {
	return &node{Type: "integer", Minimum: &lowest, Maximum: &highest}
}

func coordinate() *node { return integer(0, room.MaxMapTiles-1) }

func row(glyphs string) *node {
	escaped := strings.NewReplacer(`\`, `\\`, `]`, `\]`, `[`, `\[`, `^`, `\^`, `-`, `\-`).Replace(glyphs)
	return &node{Type: "string", Pattern: "^[" + escaped + "]*$"}
}

func names(refs []room.Ref) []string {
	var list []string
	for _, ref := range refs {
		if !slices.Contains(list, ref.Name) {
			list = append(list, ref.Name)
		}
	}
	return list
}
