package art

import (
	"embed"
	"fmt"
	"strings"
	"sync"
)

// The files are part of the program, so a fault in one panics, in every test.
//
//go:embed sprites/*.txt
var files embed.FS

// A sheet is sprites by name. Its file is paragraphs of two sorts. A drawing is
// a line of names above sprites set side by side. A recipe makes a sprite from
// an earlier one: "NAME = SOURCE STEP...", where a step is "mirror", "turn", or
// "a>b" to replace one palette letter with another.
type sheet map[string]sprite

type sheetSet struct{ terrain, marks, entities, parts, font sheet }

var sheets = sync.OnceValue(func() sheetSet {
	return sheetSet{
		terrain:  readSheet("terrain"),
		marks:    readSheet("marks"),
		entities: readSheet("players", "monsters", "things"),
		parts:    readSheet("parts"),
		font:     readSheet("font"),
	}
})

func readSheet(names ...string) sheet {
	s := sheet{}
	for _, name := range names {
		for _, lines := range paragraphs(name) {
			if first := lines[0]; len(first) > 2 && first[1] == "=" {
				s.addRecipes(lines)
			} else {
				s.addDrawings(first, lines[1:])
			}
		}
	}
	return s
}

func (s sheet) addDrawings(names []string, rows [][]string) {
	for column, name := range names {
		for _, row := range rows {
			s[name] = append(s[name], []byte(row[column]))
		}
	}
}

func (s sheet) addRecipes(recipes [][]string) {
	for _, recipe := range recipes {
		name, made := recipe[0], s[recipe[2]]
		for _, step := range recipe[3:] {
			switch {
			case step == "mirror":
				made = made.mirrored()
			case step == "turn":
				made = made.turned()
			case len(step) == 3 && step[1] == '>':
				made = made.recoloured(step[0], step[2])
			default:
				panic(fmt.Sprintf("art: recipe for %s: unknown step %q", name, step))
			}
		}
		s[name] = made
	}
}

// paragraphs returns a file's runs of lines, split into words, without comments.
func paragraphs(name string) [][][]string {
	text, err := files.ReadFile("sprites/" + name + ".txt")
	if err != nil {
		panic(err)
	}
	var all [][][]string
	fresh := true
	for line := range strings.Lines(string(text)) {
		words := strings.Fields(line)
		if len(words) == 0 || words[0] == "//" {
			fresh = true
			continue
		}
		if fresh {
			all = append(all, nil)
			fresh = false
		}
		all[len(all)-1] = append(all[len(all)-1], words)
	}
	return all
}
