package search

// List is a slice that is held in pages. Growing it copies nothing but its first page,
// so a list of hundreds of megabytes leaves no garbage and never needs twice its size.
type List[T any] struct {
	pages [][]T
	size  uint32
}

const pageItems = 1 << 14

// Len returns the number of items.
func (l *List[T]) Len() uint32 { return l.size }

// At returns an item's place, which is valid until the next Append.
func (l *List[T]) At(index uint32) *T { return &l.pages[index/pageItems][index%pageItems] }

// Append adds an item at the end.
func (l *List[T]) Append(item T) {
	if l.size%pageItems == 0 {
		// The first page starts empty, since most searches are small.
		l.pages = append(l.pages, make([]T, 0, min(l.size, pageItems)))
	}
	last := &l.pages[len(l.pages)-1]
	*last = append(*last, item)
	l.size++
}
