package sourcetest

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/go/packages"
)

// layers are in the order in which they may import each other. Those up to engine are simulated.
var layers = []string{"internal", "commands", "room", "state", "engine", "replay", "cmd"}

func layerOf(path string) int {
	top, _, _ := strings.Cut(strings.TrimPrefix(path, module), "/")
	return slices.Index(layers, top)
}

// outward are the shared packages that know of files or the clock. Nothing that is simulated may import them.
var outward = []string{"internal/deadline", "internal/safefile", "internal/walk"}

// isSimulated leaves out the searches: they may have goroutines, and the engine plays whatever they find.
func isSimulated(p *packages.Package) bool {
	return layerOf(p.PkgPath) <= layerOf("engine") && !isSearch(p) && !slices.Contains(outward, shortPath(p))
}

func isSearch(p *packages.Package) bool {
	return isUnder(p, "engine/solver") || isUnder(p, "engine/analysis") || isUnder(p, "engine/internal")
}

func TestHouseRules(t *testing.T) {
	for _, p := range library(t) {
		if isSimulated(p) {
			assert.Empty(t, breaches(p), p.PkgPath)
			for _, path := range outward {
				assert.NotContains(t, p.Imports, module+path, p.PkgPath)
			}
		}
	}
}

func TestHouseRulesCatchEachBreach(t *testing.T) {
	broken, err := load("./cmd/internal/dev/sourcetest/testdata/broken")
	require.NoError(t, err)
	assert.Equal(t, []string{
		"broken.go:6: import time",
		"broken.go:7: import unsafe",
		"broken.go:10: package-level variable",
		"broken.go:13: float",
		"broken.go:14: goroutine or channel",
		"broken.go:15: map order",
		"broken.go:17: map order",
	}, breaches(broken[0]))
}

func TestImportsGoOneWay(t *testing.T) {
	for _, p := range library(t) {
		for _, path := range slices.Sorted(maps.Keys(p.Imports)) {
			if strings.HasPrefix(path, module) {
				assert.LessOrEqual(t, layerOf(path), layerOf(p.PkgPath), "%s imports %s", p.PkgPath, path)
			} else if host, _, _ := strings.Cut(path, "/"); strings.Contains(host, ".") && layerOf(p.PkgPath) < layerOf("cmd") {
				known := slices.ContainsFunc(libraryDependencies, func(prefix string) bool { return strings.HasPrefix(path, prefix) })
				assert.True(t, known, "%s would bring %s to everyone who embeds the engine", p.PkgPath, path)
			}
		}
	}
}

var libraryDependencies = []string{
	"github.com/agnivade/levenshtein", "github.com/elliotchance/orderedmap/v2", "github.com/tidwall/gjson", "golang.org/x/text/",
}

var barredImports = []string{
	"time", "unsafe", "os", "net", "net/http", "sync", "sync/atomic", "runtime", "reflect",
	"math/rand", "math/rand/v2", "crypto/rand", "hash/maphash",
}

// breaches lists what could make two runs differ, once for each line and sort.
func breaches(p *packages.Package) []string {
	var found []string
	for _, file := range p.Syntax {
		note := func(at ast.Node, what string) {
			position := p.Fset.Position(at.Pos())
			if breach := fmt.Sprintf("%s:%d: %s", filepath.Base(position.Filename), position.Line, what); !slices.Contains(found, breach) {
				found = append(found, breach)
			}
		}
		for _, spec := range file.Imports {
			if path := strings.Trim(spec.Path.Value, `"`); slices.Contains(barredImports, path) {
				note(spec, "import "+path)
			}
		}
		for _, decl := range file.Decls {
			if declaresState(p.TypesInfo, decl) {
				note(decl, "package-level variable")
			}
		}
		for node := range ast.Preorder(file) {
			if what := breachAt(p.TypesInfo, node); what != "" {
				note(node, what)
			}
		}
	}
	return found
}

// declaresState lets errors pass, since Go has no constants for them.
func declaresState(info *types.Info, decl ast.Decl) bool {
	variables, ok := decl.(*ast.GenDecl)
	return ok && variables.Tok == token.VAR && slices.ContainsFunc(variables.Specs, func(spec ast.Spec) bool {
		return slices.ContainsFunc(spec.(*ast.ValueSpec).Names, func(name *ast.Ident) bool {
			return name.Name != "_" && info.TypeOf(name).String() != "error"
		})
	})
}

func breachAt(info *types.Info, node ast.Node) string {
	switch node := node.(type) {
	case *ast.GoStmt, *ast.SelectStmt, *ast.ChanType:
		return "goroutine or channel"
	case *ast.RangeStmt:
		if _, isMap := info.TypeOf(node.X).Underlying().(*types.Map); isMap {
			return "map order"
		}
	case ast.Expr:
		if slices.Contains([]string{"maps.All", "maps.Keys", "maps.Values"}, types.ExprString(node)) {
			return "map order"
		}
		if t := info.TypeOf(node); t != nil {
			if basic, ok := t.Underlying().(*types.Basic); ok && basic.Info()&(types.IsFloat|types.IsComplex) != 0 {
				return "float"
			}
		}
	}
	return ""
}
