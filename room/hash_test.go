package room_test

import (
	"context"
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"math"
	"math/big"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/puzzleroom/puzzleroom/room"
)

// What follows is the hash as docs/formats.md defines it. It shares no code with the package.

const gamma = 0x9e3779b97f4a7c15

func mix(z uint64) uint64 {
	z ^= z >> 30
	z *= 0xbf58476d1ce4e5b9
	z ^= z >> 27
	z *= 0x94d049bb133111eb
	return z ^ z>>31
}

func name(text string) uint64 {
	h := fnv.New64a()
	h.Write([]byte(text))
	return mix(binary.BigEndian.Uint64(h.Sum(nil)))
}

func holder(n uint64) uint64 { return mix((n + 1) * gamma) }

type field struct {
	holder uint64
	name   string
	value  uint64
}

func (f field) term() uint64 {
	if f.value == 0 {
		return 0
	}
	return mix(holder(f.holder) + name(f.name) + f.value*gamma)
}

func named[Name ~string](value, zero Name) uint64 {
	if value == zero || value == "" {
		return 0
	}
	return name(string(value))
}

func truth(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

func declaredFields(n uint64, declared room.Fields) (fields []field) {
	for key, value := range declared.Values() {
		text := value.String()
		if number, err := strconv.ParseInt(text, 10, 64); err == nil {
			fields = append(fields, field{n, key, uint64(number)})
		} else if key == string(colour) {
			fields = append(fields, field{n, key, named(text, "grey")})
		} else {
			fields = append(fields, field{n, key, truth(text == "true")})
		}
	}
	return fields
}

func entityFields(e room.Entity) []field {
	n := 2 * uint64(e.ID())
	step, pace, progress := e.Step()
	return append(declaredFields(n, e.Fields),
		field{n, "kind", name(string(e.Kind()))}, field{n, "tag", named(e.Tag(), "")},
		field{n, "x", uint64(e.Position().X)}, field{n, "y", uint64(e.Position().Y)},
		field{n, "facing", named(e.Facing().String(), "none")}, field{n, "mode", named(e.Mode(), "flying")},
		field{n, "step", named(step.String(), "none")}, field{n, "pace", uint64(pace)}, field{n, "progress", uint64(progress)},
		field{n, "active", truth(e.Active())}, field{n, "owner", uint64(e.Owner())}, field{n, "carried", truth(e.Carried())})
}

// fieldsOf lists the state of a lab room. The generator has no getter, so its halves come from a diff.
func fieldsOf(v room.View) []field {
	fields := append(declaredFields(0, v.Own()),
		field{0, "frame", uint64(v.Frame())}, field{0, "last_id", uint64(v.LastID())},
		field{0, "phase", named(v.Phase(), "")}, field{0, "cause", named(v.Cause(), "")})
	for _, d := range room.Diff(room.View{}, v) {
		if d.Field == "random_high" || d.Field == "random_low" {
			half, _ := strconv.ParseUint(d.Actual.String(), 10, 32)
			fields = append(fields, field{0, d.Field, half})
		}
	}
	for _, t := range tilesOf(v) {
		n := 2*(65536*uint64(t.Y)+uint64(t.X)) + 1
		fields = append(fields, field{n, "terrain", named(v.Layout().TerrainName(v.Terrain(t)), "floor")})
		fields = append(fields, declaredFields(n, v.OnTile(t))...)
	}
	for e := range v.All() {
		fields = append(fields, entityFields(e)...)
	}
	return fields
}

func tilesOf(v room.View) (tiles []room.Tile) {
	for y := range v.Layout().Bounds().Height {
		for x := range v.Layout().Bounds().Width {
			tiles = append(tiles, room.Tile{X: x, Y: y})
		}
	}
	return tiles
}

func referenceHash(v room.View) (sum room.Hash) {
	for _, f := range fieldsOf(v) {
		sum += room.Hash(f.term())
	}
	return sum
}

func TestHashVectors(t *testing.T) {
	for want, got := range map[uint64]uint64{
		0xa34cab239be8c7d0: name("lolo"),
		0x06c45d188009454f: holder(2),
		0x4495a8f50d4452e2: field{2, "kind", name("lolo")}.term(),
		0xdad3c96fc7e38901: field{4, "x", 16}.term(),
		0xb83e2cbe8942d429: field{4, "x", math.MaxUint64 - 15}.term(),
		0xc54718d3f5fc8c73: field{131077, "terrain", name("water")}.term(),
	} {
		assert.Equal(t, want, got)
	}
	for file, want := range map[string]string{
		`{"map": ["@HC"]}`:                     "11d9729a471998d4",
		`{"rules": "sokoban", "map": ["@$."]}`: "94d483d13b3ea2d0",
	} {
		r := load(t, file)
		assert.Equal(t, want, r.Hash().String())
		assert.Equal(t, want, referenceHash(r.View).String())
	}
}

func TestIncrementalHashEqualsItsDefinition(t *testing.T) {
	rapid.Check(t, throughRestore(func(ed editor) {
		want := referenceHash(ed.View)
		require.Equal(ed.t, want, ed.Hash())
		require.Equal(ed.t, want, ed.Rehash())
	}))
}

func TestHashOutlivesNewAndReorderedDeclarations(t *testing.T) {
	const file = `{"rules": "lab", "map": ["@b~#"], "entities": [{"kind": "coin", "x": 1, "y": 0, "colour": "red", "lit": true}]}`
	c, rules := catalog(), labRules()
	rules.Kinds[4].Fields = []room.Field{
		room.IntField("weight").Declare(0, 9).Loaded(), colour.Declare("grey", "green", "blue", "red").Loaded(), labFields()[1], labFields()[0],
	}
	rules.Kinds[0], rules.Kinds[4] = rules.Kinds[4], rules.Kinds[0]
	rules.Terrain[1], rules.Terrain[2] = rules.Terrain[2], rules.Terrain[1]
	c.Rules[2] = rules
	_, refactored, err := c.Load(context.Background(), "", []byte(file))
	require.NoError(t, err)

	original := load(t, file)
	assert.Equal(t, original.Hash(), refactored.Hash())
	assert.Equal(t, original.Layout().ID(), refactored.Layout().ID())
	assert.Empty(t, room.Diff(original.View, refactored.View))
}

func TestHashAsText(t *testing.T) {
	assert.Equal(t, `"00000000000000ab"`, jsonOf(t, room.Hash(0xab)))
	var h room.Hash
	require.NoError(t, h.UnmarshalText([]byte("f0000000000000ab")))
	for _, bad := range []string{"ab", "+00000000000000a", "000000000000000g", "000000000000000ab"} {
		require.ErrorContains(t, h.UnmarshalText([]byte(bad)), bad)
	}
	assert.Equal(t, room.Hash(0xf0000000000000ab), h)
}

func seeded(t require.TestingT, seed uint64) *room.GameRoom {
	return load(t, fmt.Sprintf(`{"rules": "lab", "map": ["@"], "seed": %d}`, seed))
}

func TestRandomVectors(t *testing.T) {
	for _, c := range []struct {
		seed  uint64
		below int32
		want  [4]int32
	}{
		{0, 6, [4]int32{5, 2, 0, 5}},
		{0, 100, [4]int32{88, 43, 2, 97}},
		{1234567, math.MaxInt32, [4]int32{751790091, 372897857, 1142906482, 534739872}},
		// This seed's first output is 0, which is drawn again. From there it is seed 0.
		{1<<64 - gamma, 6, [4]int32{5, 2, 0, 5}},
	} {
		r := seeded(t, c.seed)
		assert.Equal(t, c.want, [4]int32{r.Random(c.below), r.Random(c.below), r.Random(c.below), r.Random(c.below)})
	}
}

func TestRandomScalesSplitMix64(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed, n := rapid.Uint64().Draw(t, "seed"), rapid.Int32Min(1).Draw(t, "n")
		product := new(big.Int).Mul(new(big.Int).SetUint64(mix(seed+gamma)), big.NewInt(int64(n)))
		r := seeded(t, seed)
		assert.Equal(t, product.Rsh(product, 64).Int64(), int64(r.Random(n)))
		assert.Equal(t, seeded(t, seed+gamma).Hash(), r.Hash(), "the generator's state is in the hash")
	})
}

func TestRandomBelowOneDrawsNothing(t *testing.T) {
	r := seeded(t, 5)
	assert.Equal(t, []int32{0, 0}, []int32{r.Random(0), r.Random(-3)})
	assert.Equal(t, seeded(t, 5).Hash(), r.Hash())
}
