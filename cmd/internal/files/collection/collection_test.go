package collection_test

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/collection"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/internal/charset"
	"github.com/puzzleroom/puzzleroom/room"
)

const sampleText = "Title: Cellar\nAuthor: Zoë\n\nCafé – 1\n\n ######\n##@ $.#\n#######\n\nSolution\nrR\n"

const sampleXML = `<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE SokobanLevels SYSTEM "absent.dtd">
<SokobanLevels><Title>Cellar</Title><LevelCollection Copyright="Zoë">
<Level Id="Café &#8211; 1">
<L> ######</L><L>##@ $.#</L><L>#######</L><Solution>rR</Solution>
</Level></LevelCollection></SokobanLevels>
`

func ExampleRead() {
	c, _ := collection.Read(context.Background(), charset.Text{Content: "Push <it>\n5#|#@$.#|5#\nSolution: R\n"})
	level := c.Levels[0]
	fmt.Printf("%s%s\n", level.RoomJSON(), slices.Collect(level.Solutions[0].Moves()))
	// Output:
	// {
	//   "format": 1,
	//   "name": "Push <it>",
	//   "rules": "sokoban",
	//   "map": [
	//     "#####",
	//     "#@$.#",
	//     "#####"
	//   ]
	// }
	// r
}

func TestWaysOfSaving(t *testing.T) {
	encode := func(e encoding.Encoding) func(string) string {
		return func(text string) string {
			out, err := e.NewEncoder().String(text)
			require.NoError(t, err)
			return out
		}
	}
	for name, save := range map[string]func(string) string{
		"CRLF":            strings.NewReplacer("\n", "\r\n").Replace,
		"CR":              strings.NewReplacer("\n", "\r").Replace,
		"CR CR LF":        strings.NewReplacer("\n", "\r\r\n").Replace,
		"no-break spaces": strings.NewReplacer(" ", "\u00a0").Replace,
		"colour codes":    strings.NewReplacer("$", "\x1b[1;33m$\x1b[0m").Replace,
		"Ctrl-Z":          func(text string) string { return strings.TrimSpace(text) + "\x1a" },
		"BOM":             encode(unicode.UTF8BOM),
		"UTF-16LE":        encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16BE":        encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
	} {
		t.Run(name, func(t *testing.T) {
			assert.Equal(t, read(t, sampleText), read(t, save(sampleText)))
			assert.Equal(t, read(t, sampleXML), read(t, save(sampleXML)))
		})
	}
}

func TestTitlesInAnotherEncodingWarnAndLeaveTheLevelsAlone(t *testing.T) {
	for _, layout := range []string{
		"TITLE\nBOARD\n\nTITLE\nBOARD\nSolution\nR\n",
		"; TITLE\n\nBOARD\nTitle: TITLE\nComment: TITLE TITLE\n",
		"# TITLE\nBOARD\n",
		"### TITLE ###\nBOARD\n",
		"#####   TITLE\n#@$.#\n#####\n",
		"<SokobanLevels><Level Id='TITLE'><L>@$.</L></Level></SokobanLevels>",
	} {
		for title, as := range map[string]encoding.Encoding{"Склад": charmap.Windows1251, "倉庫番": japanese.ShiftJIS, "Étage": charmap.Windows1252} {
			text := strings.ReplaceAll(layout, "TITLE", title)
			saved, err := as.NewEncoder().String(text)
			require.NoError(t, err)
			want, got := read(t, text), read(t, saved)
			require.NoError(t, want.Warning)
			require.EqualError(t, got.Warning, "line 1: this line has bytes that are not UTF-8 text; save the file as UTF-8")
			require.Len(t, got.Levels, len(want.Levels), text)
			for i, level := range got.Levels {
				require.NoError(t, level.Err, text)
				assert.Equal(t, want.Levels[i].Rows, level.Rows, text)
				assert.Len(t, level.Solutions, len(want.Levels[i].Solutions), text)
				assert.Equal(t, want.Levels[i].Title != "", strings.Contains(level.Title, "\uFFFD"), text)
			}
		}
	}
}

func TestBytesThatAreNotUTF8SpoilARowOrAMoveList(t *testing.T) {
	for _, text := range []string{"######\n#@\xa0$.#\n######", "####\n#\xa0\xa0###\n#@$\xa0\xa0#\n#.\xa0\xa0\xa0#\n######", "\xa0\xa0###\n#####\n#@$.#\n#####", "\xa0####\n\xa0#@$.#\n\xa0#####"} {
		require.ErrorIs(t, read(t, text).Levels[0].Err, charset.ErrNotUTF8, text)
	}
	require.ErrorIs(t, read(t, "BOARD\nSolution\n"+strings.Repeat("lr", 20)+"\xa0R").Levels[0].Solutions[0].Err, charset.ErrNotUTF8)
}

func TestFormsOfXML(t *testing.T) {
	for name, text := range map[string]string{
		"as text":    sampleText,
		"plain":      sampleXML,
		"namespaced": strings.NewReplacer("<SokobanLevels", `<s:SokobanLevels xmlns:s="urn:s"`, "<L", "<s:L", "</L", "</s:L", "</Sok", "</s:Sok").Replace(sampleXML),
		"lower case": strings.NewReplacer("Level", "level", "L>", "l>", "Id=", "id=").Replace(sampleXML),
		"entities":   strings.NewReplacer("é", "&eacute;", "@ ", "&#64;&nbsp;", "$", "&box;", `SYSTEM "absent.dtd"`, `[<!ENTITY box "&#36;">]`).Replace(sampleXML),
		"CDATA":      strings.NewReplacer("<L>", "<!-- row --><L><![CDATA[", "</L>", "]]></L>").Replace(sampleXML),
		"formatted":  strings.NewReplacer("<L>", "<L>\n    ", "</L>", "\n  </L>", "rR", "\n r\n R\n").Replace(sampleXML),
		"runs":       strings.NewReplacer(" ######", "-6#").Replace(sampleXML),
	} {
		t.Run(name, func(t *testing.T) {
			c := read(t, text)
			require.Len(t, c.Levels, 1)
			assert.Equal(t, "Cellar", c.Title)
			assert.JSONEq(t, `{"format":1, "name":"Café – 1", "author":"Zoë", "rules":"sokoban", "map":[" ######","##@ $.#","#######"]}`,
				string(c.Levels[0].RoomJSON()))
			assert.Equal(t, []string{"rr"}, allMoves(t, c))
		})
	}
}

func TestXMLInAnotherCharset(t *testing.T) {
	level := readOne(t, "<?xml version='1.0' encoding='windows-1251'?><Level Id='\xc4\xe0 & no'><L>@$.</L></Level>")
	assert.Equal(t, "Да & no", level.Title)
}

func TestBadXMLKeepsWhatItCan(t *testing.T) {
	const good = "<SokobanLevels>\n<Level><L>@$.</L></Level>\n"
	for rest, message := range map[string]string{
		"<Level/></SokobanLevels>":                    "line 3: the board has no player",
		"<Level>\n<L>@$x</L></Level></SokobanLevels>": `line 3: line 4: unknown glyph "x"`,
		"<Level>\n<L>@$.</L>":                         "line 3: the XML ends with an element still open",
		"":                                            "line 3: the XML ends with an element still open",
		"<Level>\n<L>@$.</L\n<L></Level></SokobanLevels>": "line 3: the XML cannot be read past line 5",
	} {
		c := read(t, good+rest)
		require.Len(t, c.Levels, 2, rest)
		require.NoError(t, c.Levels[0].Err)
		require.ErrorContains(t, c.Levels[1].Err, message)
	}
}

func TestNotSokoban(t *testing.T) {
	for _, text := range []string{
		"", "\n\n", "\x00\x01\xff\xfe\x80", "<html><p>Hello</p></html>", `{"map": ["#####"]}`,
		"# Read me\n\nThese are my levels.\n\n* one\n* two\n\n-----\n\nKeys\nd\n\n##########\nSolution: see the other file\n",
	} {
		_, err := readBytes([]byte(text))
		require.ErrorIs(t, err, collection.ErrNotSokoban, "%q", text)
	}
}

func TestFileLimits(t *testing.T) {
	_, err := collection.Read(t.Context(), charset.Text{Content: strings.Repeat(" ", room.MaxFileBytes+1)})
	require.ErrorIs(t, err, commands.ErrLimit)
	require.ErrorContains(t, err, "limit of 67108864")

	bomb := `<!DOCTYPE a [<!ENTITY a "` + strings.Repeat("#", 10_000) + `">]><L>` + strings.Repeat("&a;", 10_000)
	_, err = readBytes([]byte(bomb))
	require.ErrorIs(t, err, commands.ErrLimit)
}

func TestCountLimits(t *testing.T) {
	const board, tooMany = "#@$.#\n\n", 1_000_001
	for name, c := range map[string]struct{ file, want string }{
		"levels":      {strings.Repeat(board, tooMany), "too many levels"},
		"move lists":  {board + strings.Repeat("R\n\n", tooMany), "too many move lists"},
		"moves alone": {strings.Repeat("R\n\n", tooMany), "too many move lists"},
	} {
		_, err := readBytes([]byte(c.file))
		require.ErrorIs(t, err, commands.ErrLimit, name)
		require.ErrorContains(t, err, c.want+", past the limit of 1000000", name)
	}
}

func TestTitlesHoldNoEscapes(t *testing.T) {
	assert.Equal(t, "Red", readOne(t, "\x1b[31m\u009bRed\a\u202e\nBOARD").Title)
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		sampleText, sampleXML,
		"> #50 (3)\n> 5#|#p2(b.)#|1\n> 0#\n>\n> Saved game\n> 2(3(dr)R)*1\n> 2l\n",
		"\t#####\n\t#@$.# ; a\n-\n ***\nComment:\n#@$.#\nComment-End:\nTitle: Dull\nGame: Hexoban\n",
		"Level 1: rrU\n\nBee\nSolution\n[]{d}9(()r)\n",
		"\xff\xfe@\x00$\x00.\x00",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		c, err := readBytes(data)
		if err != nil {
			return
		}
		if c.MovesOnly() {
			moves := c
			c = read(t, "Ant\nBOARD\n\nBee\nBOARD")
			if c.Attach(moves) != nil {
				return
			}
		}
		for i, level := range c.Levels {
			require.Equal(t, i+1, level.Number)
			require.True(t, utf8.ValidString(level.Title))
			checkLevel(t, level)
			for _, s := range level.Solutions {
				if s.Len() < 10_000 {
					require.Len(t, movesOf(s), s.Len())
					require.Empty(t, strings.Trim(movesOf(s), "lurd"))
				}
			}
		}
	})
}

func checkLevel(t *testing.T, level collection.Level) {
	t.Helper()
	if level.Err != nil {
		require.Contains(t, level.Err.Error(), fmt.Sprintf("line %d: ", level.Line))
		return
	}
	tiles := strings.Join(level.Rows, "")
	require.Empty(t, strings.Trim(tiles, "#.@+$* "))
	require.Equal(t, 1, strings.Count(tiles, "@")+strings.Count(tiles, "+"))
	require.Equal(t, strings.Count(tiles, "$"), strings.Count(tiles, ".")+strings.Count(tiles, "+"))
	require.True(t, json.Valid(level.RoomJSON()))
}

func BenchmarkRead(b *testing.B) {
	data := []byte(strings.Repeat(sampleText+"\n", 1000))
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		_, _ = readBytes(data)
	}
}
