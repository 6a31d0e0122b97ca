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

// loadLibrary finds the packages by itself, so that a new one cannot escape the checks.
var loadLibrary = sync.OnceValues(func() ([]*packages.Package, error) {
	all, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedFiles, Dir: rootDir}, "./...")
	if err != nil {
		return nil, err
	}
	var paths []string
	for _, p := range all {
		if len(p.GoFiles) > 0 && (isPublic(p) || p.Name != "main" && isUnderLibrary(p)) {
			paths = append(paths, p.PkgPath)
		}
	}
	return load(paths...)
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

func isUnder(p *packages.Package, folder string) bool {
	return strings.HasPrefix(shortPath(p)+"/", folder+"/")
}

func isUnderLibrary(p *packages.Package) bool { return !isUnder(p, "cmd") && !isUnder(p, "docs") }

// isPublic leaves out the docs' examples, which are there to be copied.
func isPublic(p *packages.Package) bool {
	return p.Name != "main" && !strings.Contains(p.PkgPath+"/", "/internal/") && !isUnder(p, "docs")
}
