package sourcetest

import (
	"go/ast"
	"go/parser"
	"go/token"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// actingInitialisers returns the places where an if or a switch begins with a statement that declares nothing.
func actingInitialisers(t *testing.T, path, text string) (places []string) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, path, text, parser.SkipObjectResolution)
	require.NoError(t, err)
	for node := range ast.Preorder(file) {
		var initialiser ast.Stmt
		switch node := node.(type) {
		case *ast.IfStmt:
			initialiser = node.Init
		case *ast.SwitchStmt:
			initialiser = node.Init
		}
		assignment, assigns := initialiser.(*ast.AssignStmt)
		if initialiser != nil && (!assigns || assignment.Tok != token.DEFINE) {
			places = append(places, files.Position(initialiser.Pos()).String())
		}
	}
	return places
}

func TestAnInitialiserOnlyDeclares(t *testing.T) {
	const sample = "package p\nfunc f() {\nif a := 1; a > 0 {}\nif a = 1; a > 0 {}\nswitch f(); {}\n}"
	require.Equal(t, []string{"p.go:4:4", "p.go:5:8"}, actingInitialisers(t, "p.go", sample))
	for path, text := range filesOf(t, ".go") {
		assert.Empty(t, actingInitialisers(t, path, text))
	}
}
