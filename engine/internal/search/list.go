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
	if int(l.size/pageItems) == len(l.pages) {
		// The first page starts empty, since most searches are small.
		l.pages = append(l.pages, make([]T, 0, min(l.size, pageItems)))
	}
	page := &l.pages[l.size/pageItems]
	*page = append(*page, item)
	l.size++
}

// Pop removes the last item, and returns it. Its page is kept for the next Append.
func (l *List[T]) Pop() T {
	l.size--
	page := &l.pages[l.size/pageItems]
	item := (*page)[len(*page)-1]
	*page = (*page)[:len(*page)-1]
	return item
}
