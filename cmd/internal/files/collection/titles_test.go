package collection_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWhereTitlesGo(t *testing.T) {
	// Each wants "collection/first/second".
	for _, test := range []struct{ name, text, want string }{
		{"none", "BOARD\n\nBOARD", "//"},
		{"before", "Set\n\nOne\n\nBOARD\n\nTwo\n\nBOARD\n\nThe end", "Set/One/Two"},
		{"before, touching", "One\nBOARD\nTwo\nBOARD", "/One/Two"},
		{"before, underlined", "One\n---\nBOARD\n\nTwo\n===\n\nBOARD", "/One/Two"},
		{"before, notes after", "One\nBOARD\nhard\n\nTwo\nBOARD\neasy", "/One/Two"},
		{"before, with a subtitle", "Level 1\n'Ant'\nBOARD\n\nLevel 2\n'Bee'\nBOARD", "/Level 1/Level 2"},
		{"before, with notes", "Level 1\nAuthor: Me\n\nBOARD\n\nLevel 2\nAuthor: Me\n\nBOARD", "/Level 1/Level 2"},
		{"before, notes apart", "Level 1\n\nAuthor: Me\n\nBOARD\n\nLevel 2\n\nAuthor: Me\n\nBOARD", "/Level 1/Level 2"},
		{"after", "BOARD\nOne\n\nBOARD\nTwo", "/One/Two"},
		{"after, with a header", "Set\n\nBOARD\nOne\n\nBOARD\nTwo", "Set/One/Two"},
		{"after, apart", "; Set\n\nBOARD\n\n; 1\n\nBOARD\n\n; 2", "Set/1/2"},
		{"after, no blank lines", "BOARD\n; One\nBOARD\n; Two", "/One/Two"},
		{"semicolons", "; Set\n; more\n;\n; 1\n\nBOARD\n\n;2\n; a note\n\nBOARD", "Set/1/2"},
		{"headings", "# Set\n\n## One\nBOARD\n\n### Two ###\nBOARD", "Set/One/Two"},
		{"key after", "Title: Set\n\nBOARD\nTitle: One\n\nBOARD\nTITLE:Two", "Set/One/Two"},
		{"key after, apart", "Title: Set\n\nBOARD\n\nTitle: One\n\nBOARD\n\nTitle: Two", "Set/One/Two"},
		{"key after, no blank lines", "BOARD\nTitle: One\nBOARD\nTitle: Two", "/One/Two"},
		{"key after moves", "BOARD\nSolution: R\nTitle: One\n\nBOARD\nSolution: R\nTitle: Two", "/One/Two"},
		{"key before", "Collection: Set\n\nTitle: One\nBOARD\n\nTitle: Two\nBOARD", "Set/One/Two"},
		{"key before, apart", "Title: Set\n\nTitle: One\n\nBOARD\n\nTitle: Two\n\nBOARD", "Set/One/Two"},
		{"key before, no blank lines", "Title: One\nBOARD\nTitle: Two\nBOARD", "/One/Two"},
		{"key before a comment", "Title: One\nComment:\na\n\nb\nComment-End:\nBOARD\n\nTitle: Two\nBOARD", "/One/Two"},
		{"key for the file alone", "Title: Set\n\nBOARD\n\nBOARD", "Set//"},
		{"key beats title line", "1\nBOARD\n; Title: One\n\n2\nBOARD", "/One/2"},
		{"with a colon", "Part 1: Up\n\nBOARD\n\nPart 2: Down\n\nBOARD", "/Part 1: Up/Part 2: Down"},
	} {
		t.Run(test.name, func(t *testing.T) {
			c := read(t, test.text)
			require.Len(t, c.Levels, 2)
			assert.Equal(t, test.want, c.Title+"/"+c.Levels[0].Title+"/"+c.Levels[1].Title)
		})
	}
}

func TestTitlesThatLookLikeSomethingElse(t *testing.T) {
	layouts := []string{"One\n\nBOARD\n\nX\n\nBOARD", "One\nBOARD\n\nX\nBOARD", "One\nBOARD\nX\nBOARD"}
	for _, title := range []string{
		"#50 (3)", "#2", "#2b", "#1 - #5", "1", "12", "2.", "1-2", "(3)", "3D", "D", "R2D2", "Dull", "DULL", "Lulu 2",
		"Rudolf", "Bob", "B", "pub", "C#", "***", "-----", "...", "$$$", "+", "No solution", "Few moves",
	} {
		for _, layout := range layouts {
			if title == "***" && strings.Contains(layout, "X\nB") {
				continue // Touching a board, it is a row of boxes.
			}
			c := read(t, strings.Replace(layout, "X", title, 1))
			require.Len(t, c.Levels, 2, "%q in %q", title, layout)
			assert.Equal(t, title, c.Levels[1].Title, "in %q", layout)
			for _, level := range c.Levels {
				assert.Equal(t, boardRows, level.Rows, "%q in %q", title, layout)
				assert.Empty(t, level.Solutions, "%q in %q", title, layout)
			}
		}
	}
}

func TestAuthors(t *testing.T) {
	c := read(t, "Author: All\n\n1\nBOARD\nauthor:  First \n\nSolution\nR\nAuthor: Solver\n\n2\nBOARD\n\n3\nAuthor: Third\nBOARD")
	assert.Equal(t, "All", c.Author)
	for i, want := range []string{"First", "All", "Third"} {
		assert.Equal(t, want, c.Levels[i].Author)
	}
}
