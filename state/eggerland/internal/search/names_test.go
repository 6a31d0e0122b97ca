package search_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/state/eggerland"
)

// A misspelt name would find nothing, and only make the solver slower or its proof wrong.
func TestTheRulesDeclareEveryName(t *testing.T) {
	declared := declaredNames()
	file, err := parser.ParseFile(token.NewFileSet(), "names.go", nil, 0)
	require.NoError(t, err)
	checked := 0
	for node := range ast.Preorder(file) {
		if spec, ok := node.(*ast.ValueSpec); ok && spec.Type != nil {
			name, err := strconv.Unquote(spec.Values[0].(*ast.BasicLit).Value)
			require.NoError(t, err)
			assert.Contains(t, declared, name)
			checked++
		}
	}
	assert.Greater(t, checked, 40)
}

func declaredNames() (names []string) {
	rules := eggerland.Rules()
	fields := rules.Fields
	for _, kind := range rules.Kinds {
		names = append(names, string(kind.Name))
		fields = append(fields, kind.Fields...)
		for _, mode := range kind.Modes {
			names = append(names, string(mode.Name))
		}
		for _, group := range kind.Groups {
			names = append(names, string(group))
		}
	}
	for _, field := range fields {
		names = append(names, field.Name)
	}
	for _, key := range rules.Keys {
		names = append(names, string(key.Name))
	}
	for _, terrain := range rules.Terrain {
		names = append(names, string(rune(terrain.Glyph)))
	}
	return names
}
