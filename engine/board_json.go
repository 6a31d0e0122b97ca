package engine

import (
	"math/bits"
	"strconv"

	"github.com/puzzleroom/puzzleroom/internal/jsontext"
	"github.com/puzzleroom/puzzleroom/room"
)

// boardJSON lists the different stacks of objects in reading order, and gives each tile as an index into those.
func boardJSON(v room.View, objects []string) []byte {
	bounds := v.Layout().Bounds()
	tree, tiles := stackTree(v, len(objects))
	indexes := make([]int32, len(tree)) // From 1.
	var stacks [][]string
	rows := make([]byte, 0, 3*len(tiles))
	rows = append(rows, '[')
	for y := range bounds.Height {
		rows = append(rows, '[')
		for x := range bounds.Width {
			top := tiles[x*bounds.Height+y]
			if indexes[top] == 0 {
				stacks = append(stacks, tree.names(top, objects))
				indexes[top] = int32(len(stacks))
			}
			rows = append(strconv.AppendInt(rows, int64(indexes[top]-1), 10), ',')
		}
		rows = append(rows[:len(rows)-1], "],"...)
	}
	rows[len(rows)-1] = ']'

	var out jsontext.Builder
	writeValue(&out, "stacks", stacks)
	out.Raw("rows", rows)
	return out.Bytes()
}

// A stackNode is an object on top of another stack. The first node of a tree is the empty stack.
type stackNode struct {
	below  int32
	object int
	// above is the stack that was last made by adding an object to this one, or 0.
	above int32
}

type stackNodes []stackNode

// stackTree returns each tile's stack, column by column. It walks the planes, so absent objects cost next to nothing.
func stackTree(v room.View, objects int) (tree stackNodes, tiles []int32) {
	const wordBits = 64
	bounds, planes := v.Layout().Bounds(), v.Planes(0)
	size := len(planes) / objects
	tree, tiles = make(stackNodes, 1, wordBits), make([]int32, bounds.Width*bounds.Height)
	for object := range objects {
		for word, rest := range planes[object*size:][:size] {
			for ; rest != 0; rest &= rest - 1 {
				top := &tiles[word*wordBits+bits.TrailingZeros64(rest)]
				if above := tree[*top].above; above == 0 || tree[above].object != object {
					tree[*top].above = int32(len(tree))
					tree = append(tree, stackNode{below: *top, object: object})
				}
				*top = tree[*top].above
			}
		}
	}
	return tree, tiles
}

func (tree stackNodes) names(top int32, objects []string) []string {
	if top == 0 {
		return []string{}
	}
	return append(tree.names(tree[top].below, objects), objects[tree[top].object])
}
