package xmltext_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/xmltext"
	"github.com/puzzleroom/puzzleroom/internal/charset"
)

func declaring(label, title string) string {
	return `<?xml version="1.0" encoding="` + label + `"?>` + "\n<Title>" + title + "</Title>"
}

func TestXMLIsDecodedByItsLabel(t *testing.T) {
	for _, c := range []struct{ label, saved, title string }{
		{"ISO-8859-1", "Zo\xeb", "Zoë"},
		{"windows-1251", "\xc4\xe0", "Да"},
		{"Shift_JIS", "\x91\x71\x8c\xc9", "倉庫"},
		{"windows-1251", "Да", "Да"}, // An editor converted the file, and left its label.
	} {
		assert.Equal(t, charset.Text{Content: declaring(c.label, c.title)}, xmltext.Read([]byte(declaring(c.label, c.saved))))
	}
}

func TestWithoutAGoodLabelNothingIsGuessed(t *testing.T) {
	for _, text := range []string{declaring("UTF-8", "Zo\xeb"), declaring("UTF-16", "Zo\xeb"), declaring("klingon", "Zo\xeb"), "<Set>\n<Title>Zo\xeb"} {
		read := xmltext.Read([]byte(text))
		assert.Equal(t, 2, read.BadLine, text)
		assert.Contains(t, read.Content, "<Title>Zo\uFFFD")
	}
}
