//go:build !wasm

package collection

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
)

// encodingNamed returns nil for an unknown name, which is no hint.
func encodingNamed(name string) (encoding.Encoding, error) {
	named, _ := htmlindex.Get(name)
	return named, nil
}
