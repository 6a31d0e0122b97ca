package sourcetest

import (
	"bytes"
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/gcexportdata"
)

var releaseDir = flag.String("release", "", "write testdata/released-api from the checkout in this folder")

// releasedDir has a file of export data for each package, so that the test needs no git history.
const releasedDir = rootDir + "/testdata/released-api"

func TestReleasedAPIHolds(t *testing.T) {
	if *releaseDir != "" {
		writeReleased(t, publicTypes(t, *releaseDir))
	}
	assert.Empty(t, breaks(readReleased(t), publicTypes(t, rootDir)))
}

func writeReleased(t *testing.T, released []*types.Package) {
	t.Helper()
	require.NoError(t, os.MkdirAll(releasedDir, 0o777))
	for _, p := range released {
		var data bytes.Buffer
		require.NoError(t, gcexportdata.Write(&data, token.NewFileSet(), p)) // An empty set keeps paths out.
		name := strings.ReplaceAll(strings.TrimPrefix(p.Path(), module), "/", "+") + ".types"
		require.NoError(t, os.WriteFile(filepath.Join(releasedDir, name), data.Bytes(), 0o666))
	}
}

func readReleased(t *testing.T) []*types.Package {
	t.Helper()
	entries, err := os.ReadDir(releasedDir)
	require.NoError(t, err)
	require.NotEmpty(t, entries)
	files, known := token.NewFileSet(), map[string]*types.Package{}
	var released []*types.Package
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(releasedDir, entry.Name()))
		require.NoError(t, err)
		path := module + strings.ReplaceAll(strings.TrimSuffix(entry.Name(), ".types"), "+", "/")
		p, err := gcexportdata.Read(bytes.NewReader(data), files, known, path)
		require.NoError(t, err)
		released = append(released, p)
	}
	return released
}

func publicTypes(t *testing.T, dir string) []*types.Package {
	t.Helper()
	all, err := loadLibraryIn(dir, 0)
	require.NoError(t, err)
	var public []*types.Package
	for _, p := range all {
		require.Empty(t, p.Errors)
		if isPublic(p) {
			public = append(public, p.Types)
		}
	}
	return public
}

// breaks lists the changes that a program could notice. It alters the present packages.
func breaks(released, present []*types.Package) []string {
	var found []string
	for _, old := range released {
		for _, now := range present {
			if old.Path() == now.Path() {
				bringMovedTypesBack(old, now)
				found = append(found, changedTags(old, now)...)
			}
		}
	}
	report := apidiff.ModuleChanges(&apidiff.Module{Path: module, Packages: released}, &apidiff.Module{Path: module, Packages: present})
	for _, change := range report.Changes {
		if !change.Compatible {
			found = append(found, change.Message)
		}
	}
	return found
}

// bringMovedTypesBack gives each type that has moved behind an alias its released name again.
// apidiff follows an alias only within a package; this way it goes on to compare the fields and methods.
func bringMovedTypesBack(old, now *types.Package) {
	for _, name := range old.Scope().Names() {
		before, wasType := old.Scope().Lookup(name).(*types.TypeName)
		after, isType := now.Scope().Lookup(name).(*types.TypeName)
		if !wasType || !isType || before.IsAlias() || !after.IsAlias() {
			continue
		}
		if moved, ok := types.Unalias(after.Type()).(*types.Named); ok {
			*moved.Obj() = *types.NewTypeName(token.NoPos, now, name, moved)
		}
	}
}

// changedTags finds fields whose JSON keys have changed, which apidiff does not look at.
func changedTags(old, now *types.Package) []string {
	var found []string
	for _, name := range old.Scope().Names() {
		before, after := structOf(old.Scope().Lookup(name)), structOf(now.Scope().Lookup(name))
		for i := range before.NumFields() {
			for j := range after.NumFields() {
				field := before.Field(i)
				if field.Exported() && field.Name() == after.Field(j).Name() && jsonKey(before.Tag(i)) != jsonKey(after.Tag(j)) {
					found = append(found, name+"."+field.Name()+": its JSON key changed")
				}
			}
		}
	}
	return found
}

func jsonKey(tag string) string {
	key, _, _ := strings.Cut(reflect.StructTag(tag).Get("json"), ",")
	return key
}

// structOf returns an empty struct for all but an exported one.
func structOf(object types.Object) *types.Struct {
	if object != nil && object.Exported() {
		if s, ok := object.Type().Underlying().(*types.Struct); ok {
			return s
		}
	}
	return types.NewStruct(nil, nil)
}

func TestBreaksAreFoundBehindAliases(t *testing.T) {
	const (
		tile   = "type Tile struct{ X int `json:\"x\"` }; func (Tile) Cell() int { return 0 }"
		player = `package player; import "m/room"; func At() room.Tile { return room.Tile{} }`
		alias  = `package room; import "m/shape"; type Tile = shape.Tile`
	)
	for moved, want := range map[string]string{
		tile: "",
		strings.Replace(tile, "X int", "X int8", 1): "Tile.X: changed from int to int8",
		strings.Replace(tile, "Cell", "Place", 1):   "Tile.Cell: removed",
		strings.Replace(tile, `"x"`, `"left"`, 1):   "Tile.X: its JSON key changed",
	} {
		found := breaks(typeCheck(t, "package room; "+tile, player), typeCheck(t, "package shape; "+moved, alias, player))
		if want == "" {
			assert.Empty(t, found)
		} else if assert.Len(t, found, 1, moved) {
			assert.Contains(t, found[0], want)
		}
	}
}

type importer map[string]*types.Package

func (i importer) Import(path string) (*types.Package, error) { return i[path], nil }

func typeCheck(t *testing.T, sources ...string) []*types.Package {
	t.Helper()
	files, known := token.NewFileSet(), importer{}
	var checked []*types.Package
	for _, source := range sources {
		file, err := parser.ParseFile(files, "", source, 0)
		require.NoError(t, err)
		p, err := (&types.Config{Importer: known}).Check("m/"+file.Name.Name, files, []*ast.File{file}, nil)
		require.NoError(t, err)
		known[p.Path()] = p
		checked = append(checked, p)
	}
	return checked
}
