// Package slab hands out many short slices from a few allocations. Compiling a game makes tens of thousands.
package slab

// A Slab is memory for slices of one type. The zero Slab is ready.
type Slab[T any] struct {
	free []T
	// grown is the length of the last block. Blocks start small, so that a small game costs little.
	grown int
}

// Make returns n zero elements, with no room to append in place.
func (s *Slab[T]) Make(n int) []T {
	const shortest, longest = 16, 256
	if n > longest/2 {
		return make([]T, n)
	}
	if n > len(s.free) {
		s.grown = min(max(2*s.grown, shortest, n), longest)
		s.free = make([]T, s.grown)
	}
	made := s.free[:n:n]
	s.free = s.free[n:]
	return made
}

// New returns a pointer to a copy of a value.
func (s *Slab[T]) New(value T) *T {
	made := &s.Make(1)[0]
	*made = value
	return made
}

// Clone returns a copy of a list, or nil for an empty one.
func (s *Slab[T]) Clone(list []T) []T {
	if len(list) == 0 {
		return nil
	}
	made := s.Make(len(list))
	copy(made, list)
	return made
}
