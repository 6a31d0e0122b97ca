package compiler

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/syntax"
)

// placeObjects numbers the objects in the order of the layers. One that is listed twice counts where it is listed last.
func (c *compiler) placeObjects() {
	listings := make([]int, len(c.file.Objects))
	for _, layer := range c.file.Layers {
		for _, index := range layer {
			listings[index]++
		}
	}
	layers := slices.Clip(c.file.Layers)
	for index, object := range c.file.Objects {
		if listings[index] > 0 {
			continue
		}
		if object.Meaning != syntax.Faulty {
			c.Fail(object.Place, "the object %.40q is in no layer; add it to a line of COLLISIONLAYERS", object.Text)
		}
		// A layer of its own lets the search for other faults go on.
		layers, listings[index] = append(layers, []int{index}), 1
	}
	c.objects = make([]program.Object, len(c.file.Objects))
	c.layers = make([][]program.Object, len(layers))
	for layer, members := range layers {
		for _, index := range members {
			listings[index]--
			if listings[index] > 0 {
				continue
			}
			c.objects[index] = program.Object(len(c.declared))
			c.layers[layer] = append(c.layers[layer], c.objects[index])
			c.declared = append(c.declared, &c.file.Objects[index])
			c.program.Objects = append(c.program.Objects, program.Declaration{Name: c.file.Objects[index].Text, Layer: program.Layer(layer)})
		}
	}
	c.program.Layers = len(layers)
	c.classes = make([]*class, c.file.NameCount)
}

func (c *compiler) layerOf(object program.Object) program.Layer {
	return c.program.Objects[object].Layer
}

// A class is the objects of a name, and their layers. Both rise, without repeats.
type class struct {
	objects []program.Object
	layers  []program.Layer
}

func (c *compiler) class(name *syntax.Name) *class {
	if name.Meaning == syntax.Faulty || c.Stopped() {
		return &class{objects: []program.Object{0}, layers: []program.Layer{0}}
	}
	if known := c.classes[name.Number]; known != nil {
		return known
	}
	c.spend(name.Place, len(name.Objects))
	made := &class{objects: make([]program.Object, len(name.Objects))}
	for i, index := range name.Objects {
		made.objects[i] = c.objects[index]
	}
	made.objects = set(made.objects)
	for _, object := range made.objects {
		if layer := c.layerOf(object); len(made.layers) == 0 || made.layers[len(made.layers)-1] != layer {
			made.layers = append(made.layers, layer)
		}
	}
	c.classes[name.Number] = made
	return made
}

// set sorts a list and drops its repeats.
func set[E ~int32](list []E) []E {
	slices.Sort(list)
	return slices.Clip(slices.Compact(list))
}

// within reports whether a sorted list has an element.
func within[E ~int32](list []E, element E) bool {
	_, found := slices.BinarySearch(list, element)
	return found
}

func (c *compiler) filter(name *syntax.Name) program.Filter {
	return program.Filter{Objects: c.class(name).objects, Aggregate: name.Meaning == syntax.Aggregate}
}

func (c *compiler) checkAggregates() {
	for _, name := range c.file.Aggregates {
		if len(c.class(name).layers) == len(name.Objects) || c.Stopped() {
			continue
		}
		holders := map[program.Layer]string{}
		for _, index := range name.Objects {
			object, layer := c.file.Objects[index].Text, c.layerOf(c.objects[index])
			if holder, taken := holders[layer]; holder == object {
				c.Warn(name.Place, "%.40q has the object %.40q twice", name.Text, object)
			} else if taken {
				c.Fail(name.Place, `%.40q puts %.40q and %.40q on one tile, but they share a layer; did you mean "or"?`, name.Text, holder, object)
				break
			}
			holders[layer] = object
		}
	}
}

// required returns a name that every game defines, or nil.
func (c *compiler) required(text string) *syntax.Name {
	name := c.file.Names[text]
	if name == nil {
		c.Fail(c.file.Headings[syntax.Objects], "the game has no %q; define it in OBJECTS or LEGEND", text)
	} else if name.Meaning != syntax.Faulty {
		return name
	}
	return nil
}

func (c *compiler) findPlayer() {
	if name := c.required("player"); name != nil {
		c.program.Player = c.filter(name)
	}
}

func (c *compiler) findBackground() {
	switch name := c.required("background"); {
	case name == nil:
	case name.Meaning == syntax.Aggregate:
		c.Fail(name.Place, `"background" cannot be defined with "and"; it is one object, or several joined by "or"`)
	case len(c.class(name).layers) > 1:
		c.Fail(name.Place, `the objects of "background" must share a layer; put "background" on a line of COLLISIONLAYERS, and them on no other`)
	default:
		c.background = c.objects[name.Objects[0]]
	}
}
