// Package xmltext decodes a file that may be XML, which can declare an encoding of its own.
package xmltext

import (
	"encoding/xml"
	"io"
	"regexp"
	"strings"

	"github.com/puzzleroom/puzzleroom/internal/charset"
)

var declaration = regexp.MustCompile(`^\s*<\?xml[^>]*encoding\s*=\s*["']([^"']+)`)

// Read is [charset.Read] for a file of any kind, but decodes XML by the label in its declaration.
// A file that is Unicode already stays so, since editors convert a file and leave its declaration as it was.
func Read(data []byte) charset.Text {
	text := charset.Read(data)
	if text.BadLine == 0 {
		return text
	}
	label := declaration.FindSubmatch(data)
	if label == nil || strings.HasPrefix(strings.ToLower(string(label[1])), "utf") {
		return text
	}
	declared := encodingOf(string(label[1]))
	if declared == nil {
		return text
	}
	decoded, _ := declared.NewDecoder().Bytes(data) // It replaces what it cannot read, and never fails.
	return charset.Read(decoded)
}

// NewDecoder returns a decoder for XML that [Read] has decoded.
func NewDecoder(text string) *xml.Decoder {
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	return decoder
}
