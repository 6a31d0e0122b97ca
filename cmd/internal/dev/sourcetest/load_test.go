// Package sourcetest holds the project's source and docs to its promises. It has only tests.
package sourcetest

import (
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/tools/go/packages"
)

const (
	module  = "github.com/puzzleroom/puzzleroom/"
	rootDir = "../../../.."
)

func load(patterns ...string) ([]*packages.Package, error) {
	const mode = packages.NeedName | packages.NeedImports | packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo
	return packages.Load(&packages.Config{Mode: mode, Dir: rootDir}, patterns...)
}

var loadLibrary = sync.OnceValues(func() ([]*packages.Package, error) {
	return load("./commands/...", "./room/...", "./state/...", "./engine/...", "./replay/...", "./cmd/cli")
})

// library returns every package that users can import, and the internal ones under the library's.
func library(t *testing.T) []*packages.Package {
	t.Helper()
	all, err := loadLibrary()
	require.NoError(t, err)
	require.NotEmpty(t, all)
	for _, p := range all {
		require.Empty(t, p.Errors)
	}
	return all
}

func shortPath(p *packages.Package) string { return strings.TrimPrefix(p.PkgPath, module) }

func isPublic(p *packages.Package) bool { return !strings.Contains(p.PkgPath, "/internal/") }
