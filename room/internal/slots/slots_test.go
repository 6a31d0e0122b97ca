package slots_test

import (
	"flag"
	"log"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/puzzleroom/puzzleroom/room/internal/slots"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

// nearAnEdge draws a slot near where a word ends, on any of the three levels.
func nearAnEdge(t *rapid.T) slots.Slot {
	edge := rapid.SampledFrom([]int32{3, 64, 128, 4096, 8192, 262144, 524288}).Draw(t, "edge")
	return slots.Slot(edge + rapid.Int32Range(-2, 1).Draw(t, "offset"))
}

func TestSetsAgreeWithSortedSlices(t *testing.T) {
	var copied slots.Sets
	rapid.Check(t, func(t *rapid.T) {
		sets, models := slots.NewSets(2, nearAnEdge(t)), [2][]slots.Slot{}
		for range 30 {
			set, slot := rapid.Int32Range(0, 1).Draw(t, "set"), nearAnEdge(t)
			probe := nearAnEdge(t)
			sets.Reserve(max(slot, probe))
			at, held := slices.BinarySearch(models[set], slot)
			sets.Flip(set, slot)
			if held {
				models[set] = slices.Delete(models[set], at, at+1)
			} else {
				models[set] = slices.Insert(models[set], at, slot)
			}

			copied.CopyFrom(&sets)
			want := append([]slots.Slot{}, models[set]...)
			below, _ := slices.BinarySearch(want, probe)
			require.Len(t, want, int(copied.Count(set)))
			require.Equal(t, len(want) == 0, copied.Empty(set))
			require.Equal(t, want, slices.AppendSeq([]slots.Slot{}, copied.Each(set)))
			require.Equal(t, append(want, slots.End)[0], copied.Next(set, 0))
			_, allLow := copied.Low(set)
			require.Equal(t, len(want) == 0 || want[len(want)-1] < 64, allLow)
			require.Equal(t, want[:below], slices.AppendSeq([]slots.Slot{}, copied.Below(set, probe)))
			require.Equal(t, append(want, slots.End)[below], copied.Next(set, probe))
		}
	})
}

func TestChainsAgreeWithAMap(t *testing.T) {
	const keys = 3
	rapid.Check(t, func(t *rapid.T) {
		var chains slots.Chains
		keyOf := map[slots.Slot]int32{}
		for range 40 {
			key, slot := rapid.Int32Range(0, keys-1).Draw(t, "key"), slots.Slot(rapid.Int32Range(1, 8).Draw(t, "slot"))
			chains.Reserve(key, slot)
			old, held := keyOf[slot]
			keyOf[slot] = key
			switch {
			case !held:
				chains.Insert(key, slot)
			case old != key:
				chains.Move(slot, key)
			default:
				chains.Remove(slot)
				delete(keyOf, slot)
			}

			var copied slots.Chains
			copied.CopyFrom(&chains)
			for key := range int32(keys) {
				at := copied.First(key)
				for _, want := range slices.Sorted(maps.Keys(keyOf)) {
					if keyOf[want] == key {
						require.Equal(t, want, at)
						at = copied.Next(at)
					}
				}
				require.Zero(t, at)
			}
		}
	})
}
