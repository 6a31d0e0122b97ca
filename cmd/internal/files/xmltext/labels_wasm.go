package xmltext

import (
	"fmt"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
)

// encodingOf returns nil for an unknown label. It knows only the encodings with one byte a character, since the tables
// for Chinese, Japanese and Korean would make the WebAssembly module a sixth larger.
func encodingOf(label string) encoding.Encoding {
	squeeze := strings.NewReplacer("-", "", "_", "", " ", "", "cp", "windows")
	wanted := squeeze.Replace(strings.ToLower(label))
	switch wanted { // As on the web, these stand for the encodings that extend them.
	case "iso88591", "latin1", "ascii", "usascii":
		return charmap.Windows1252
	case "iso88599":
		return charmap.Windows1254
	}
	for _, known := range charmap.All {
		if wanted == squeeze.Replace(strings.ToLower(fmt.Sprint(known))) {
			return known
		}
	}
	return nil
}
