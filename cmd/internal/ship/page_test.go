package ship

import (
	"bytes"
	"encoding/ascii85"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/cmd/internal/frontend"
)

// The real module, and what the pages do, are tested from cmd/web/e2e, in a browser.

const standInModule = "\x00asm stand-in"

func standInEngine(t *testing.T) Engine {
	t.Helper()
	script, err := os.ReadFile("../../wasm/puzzleroom.js")
	require.NoError(t, err)
	engine, err := NewEngine(Folder{moduleName: []byte(standInModule), "puzzleroom.js": script})
	require.NoError(t, err)
	return engine
}

func TestBundleRunsEachModuleOnceAfterItsImports(t *testing.T) {
	script, err := bundle(Folder{
		"app/main.js":  []byte("import {\n  twice as double,\n} from \"../lib/twice.js\";\nimport * as base from \"../lib/base.js\";\nrun(double, base);"),
		"lib/twice.js": []byte("import { one } from \"./base.js\";\nexport async function twice() {}"),
		"lib/base.js":  []byte("export const one = 1;\nexport class Two {}"),
	}, "app/main.js")
	require.NoError(t, err)
	assert.Equal(t, `const $module0 = (() => { // lib/base.js
const one = 1;
class Two {}
return { one, Two };
})();
const $module96 = (() => { // lib/twice.js
const { one } = $module0;
async function twice() {}
return { twice };
})();
const $module215 = (() => { // app/main.js
const {
  twice: double,
} = $module96;
const base = $module0;
run(double, base);
return {  };
})();
`, script)
}

func TestBundleRefusesWhatItWouldGetWrong(t *testing.T) {
	for source, want := range map[string]string{
		`export let changing = 1;`:        "cannot be bundled: export let",
		`export default 1;`:               "cannot be bundled: export default",
		`import fs from "node:fs";`:       "cannot be bundled: import fs",
		`import { a } from "./gone.js";`:  "there is no script gone.js",
		`import { a } from "./main.js";`:  "main.js imports itself",
		`export { a } from "./other.js";`: "cannot be bundled: export {",
	} {
		_, err := bundle(Folder{"main.js": []byte(source)}, "main.js")
		require.ErrorContains(t, err, want)
	}
}

func TestTheModuleIsSpeltWithNothingThatCouldEndItsElement(t *testing.T) {
	module := make([]byte, 4003) // It starts with zeros, which Ascii85 would shorten, and ends within a group.
	_, _ = rand.NewChaCha8([32]byte{}).Read(module[8:])
	match := regexp.MustCompile(`^<script [^>]* data-bytes="(\d+)">([^<z]*)</script>$`).FindStringSubmatch(moduleElement(module))
	require.NotNil(t, match)
	assert.Equal(t, strconv.Itoa(len(module)), match[1])
	assert.Len(t, match[2], 5005)
	decoded := make([]byte, 4004)
	_, _, err := ascii85.Decode(decoded, []byte(strings.ReplaceAll(match[2], "~", "<")), true)
	require.NoError(t, err)
	assert.Equal(t, module, decoded[:len(module)])
}

func TestAPublishedPageNamesNoOtherFile(t *testing.T) {
	page, err := standInEngine(t).Publish(frontend.Publication{Title: "Hall"})
	require.NoError(t, err)
	markup := regexp.MustCompile(`(?s)<script.*?</script>`).ReplaceAllString(string(page), "")
	for _, link := range regexp.MustCompile(`(?:src=|href=|url\(|@import )"?(.{5})`).FindAllStringSubmatch(markup, -1) {
		assert.Equal(t, "data:", link[1])
	}
	assert.Equal(t, 3, bytes.Count(page, []byte("</script>")), "the player, the game and the module")
	assert.True(t, PageKind().Matches("", page))
}

func TestTheWorkshopServesItsOwnFilesToThisMachineAlone(t *testing.T) {
	site, err := standInEngine(t).Workshop(Contents{Title: "<Ice> & $1", Rooms: []byte("[]")})
	require.NoError(t, err)
	get := func(url string) *httptest.ResponseRecorder {
		reply := httptest.NewRecorder()
		site.ServeHTTP(reply, httptest.NewRequestWithContext(t.Context(), http.MethodGet, url, nil))
		return reply
	}
	assert.Contains(t, get("http://127.0.0.1:8080/").Body.String(), "<title>&lt;Ice&gt; &amp; $1</title>")
	assert.Contains(t, get("http://localhost/puzzleroom/puzzleroom.js").Header().Get("Content-Type"), "javascript")
	assert.Equal(t, standInModule, get("http://localhost/puzzleroom/puzzleroom.wasm").Body.String())
	assert.JSONEq(t, `{"files": null}`, get("http://localhost/art.json").Body.String())
	assert.Equal(t, http.StatusNotFound, get("http://localhost/page.go").Code)
	assert.Equal(t, http.StatusForbidden, get("http://other.example:8080/rooms.json").Code)
	assert.False(t, PageKind().Matches("", site["index.html"]))
}

func TestWriteKeepsOtherFiles(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, Site{"mine.txt": []byte("mine"), "a/b.js": []byte("old")}.Write(folder))
	require.ErrorContains(t, Site{"a/b.js": []byte("new")}.Write(folder), "a/b.js, which is not of an earlier build")
	require.NoError(t, Site{"puzzleroom/puzzleroom.wasm": nil, "a/b.js": []byte("old")}.Write(folder))
	require.NoError(t, Site{"a/b.js": []byte("new")}.Write(folder))
	for name, want := range map[string]string{"mine.txt": "mine", "a/b.js": "new"} {
		got, err := os.ReadFile(filepath.Join(folder, name))
		require.NoError(t, err)
		assert.Equal(t, want, string(got))
	}
}

func TestTheCacheServesOnlyTheProgramThatFilledIt(t *testing.T) {
	engine, own := standInEngine(t), cache{filepath.Join(t.TempDir(), "new", "engine.zip"), "one"}
	_, found := own.read()
	assert.False(t, found)

	require.NoError(t, own.write(engine))
	kept, found := own.read()
	assert.True(t, found)
	assert.Equal(t, engine, kept)
	_, found = cache{own.path, "upgraded"}.read()
	assert.False(t, found)

	archive, err := os.ReadFile(own.path)
	require.NoError(t, err)
	archive[len(archive)/2] ^= 1
	require.NoError(t, os.WriteFile(own.path, archive, 0o666))
	_, found = own.read()
	assert.False(t, found, "a damaged one is built again")
}
