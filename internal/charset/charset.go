package charset

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const (
	byteOrderMark = "\uFEFF"
	dosEndOfFile  = "\x1a"
)

// Decode reads UTF-8, UTF-16 with or without a byte order mark, and UTF-32 with one. A line that is none of those
// is taken for Windows-1252. The mark and a closing Ctrl-Z are dropped. The result may share memory with data.
func Decode(data []byte) []byte { return DecodeDeclared(data, nil) }

// DecodeDeclared is Decode for a file that names its encoding, as XML may. That counts only if the file is not
// in a Unicode encoding, since editors convert a file and leave its declaration.
func DecodeDeclared(data []byte, declared encoding.Encoding) []byte {
	from := wideEncoding(data)
	switch {
	case from != nil:
	case utf8.Valid(data):
	case declared != nil:
		from = declared
	default:
		data = mendLines(data)
	}
	if from != nil {
		data, _ = from.NewDecoder().Bytes(data) // Decoders replace what they cannot read, and never fail.
	}
	return bytes.TrimRight(bytes.TrimLeft(data, byteOrderMark), dosEndOfFile)
}

// wideEncoding returns nil unless the text starts as UTF-16 or UTF-32 does.
func wideEncoding(data []byte) encoding.Encoding {
	const sniffBytes = 1024
	if len(data) < 2 {
		return nil
	}
	head := data[:min(len(data), sniffBytes)]
	if head[0] < 0xfe && bytes.IndexByte(head, 0) < 0 {
		return nil
	}
	starts := func(mark string) bool { return bytes.HasPrefix(head, []byte(mark)) }
	little, big := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case starts("\xff\xfe"):
		return little
	case starts("\xfe\xff"):
		return big
	}
	// Without a mark, the high bytes of Latin letters give UTF-16 away.
	var zeros [2]int // At even and at odd offsets.
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case zeros[1] > 2*zeros[0]+len(head)/8, head[0] != 0 && head[1] == 0:
		return little
	case zeros[0] > 2*zeros[1]+len(head)/8, head[0] == 0 && head[1] != 0:
		return big
	}
	return nil
}

// mendLines goes by line, because collections are pasted together from many sources.
func mendLines(data []byte) []byte {
	mostBytes := len(data)
	for _, b := range data {
		if b >= utf8.RuneSelf {
			mostBytes += 2 // Each character of Windows-1252 fits in three.
		}
	}
	text := make([]byte, 0, mostBytes)
	for len(data) > 0 {
		line := data
		if end := bytes.IndexAny(data, "\r\n"); end >= 0 {
			line = data[:end+1]
		}
		data = data[len(line):]
		if utf8.Valid(line) {
			text = append(text, line...)
			continue
		}
		for _, b := range bytes.TrimPrefix(line, []byte(byteOrderMark)) {
			text = utf8.AppendRune(text, charmap.Windows1252.DecodeByte(b))
		}
	}
	return text
}
