//go:build !wasm

package xmltext

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
)

// encodingOf returns nil for an unknown label.
func encodingOf(label string) encoding.Encoding {
	named, _ := htmlindex.Get(label)
	return named
}
