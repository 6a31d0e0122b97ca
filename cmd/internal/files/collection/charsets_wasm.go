package collection

import (
	"fmt"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
)

// encodingNamed knows the encodings of one byte a character alone, by their usual names. The tables for Chinese, Japanese
// and Korean would make the WebAssembly module a sixth larger, so any other name is refused and not misread.
func encodingNamed(name string) (encoding.Encoding, error) {
	squeeze := strings.NewReplacer("-", "", "_", "", " ", "", "cp", "windows")
	wanted := squeeze.Replace(strings.ToLower(name))
	switch wanted { // As on the web, these stand for the encodings that extend them.
	case "iso88591", "latin1", "ascii", "usascii":
		return charmap.Windows1252, nil
	case "iso88599":
		return charmap.Windows1254, nil
	}
	for _, known := range charmap.All {
		title := strings.ToLower(fmt.Sprint(known))
		if wanted == squeeze.Replace(title) {
			return known, nil
		}
	}
	return nil, fmt.Errorf("the WebAssembly module cannot read the encoding %.60q; save the file as UTF-8, or use the command line", name)
}
