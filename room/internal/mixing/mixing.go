// Package mixing is the arithmetic under a room's hash and its random numbers. docs/formats.md fixes it for good.
package mixing

// Gamma is SplitMix64's increment.
const Gamma = 0x9e3779b97f4a7c15

// Mix is SplitMix64's output function.
func Mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Name is the mixed FNV-1a of a name, or 0 for none.
func Name(name string) uint64 {
	if name == "" {
		return 0
	}
	h := uint64(0xcbf29ce484222325)
	for i := range len(name) {
		h = (h ^ uint64(name[i])) * 0x100000001b3
	}
	return Mix(h)
}
