package sourcetest

import (
	"flag"
	"fmt"
	"go/ast"
	"go/doc"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/go/packages"
)

var updateAPI = flag.Bool("update-api", false, "write what is exported to testdata/api.txt")

// TestAPI makes each change to what is exported show in a diff.
func TestAPI(t *testing.T) {
	var exported []string
	for _, p := range library(t) {
		if isPublic(p) {
			exported = append(exported, apiOf(p)...)
		}
	}
	slices.Sort(exported)
	path := filepath.Join(rootDir, "testdata", "api.txt")
	if *updateAPI {
		require.NoError(t, os.WriteFile(path, []byte(strings.Join(exported, "\n")+"\n"), 0o666))
	}
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	listed := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' })
	assert.Empty(t, without(exported, listed), "these are newly exported; if users need them, run with -update-api")
	assert.Empty(t, without(listed, exported), "these are no longer exported; if no user doc shows them, run with -update-api")
}

func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}

// apiOf gives a line for each thing that a program can rely on.
func apiOf(p *packages.Package) []string {
	var lines []string
	add := func(name, format string, args ...any) {
		lines = append(lines, shortPath(p)+"."+name+" "+fmt.Sprintf(format, args...))
	}
	for _, name := range p.Types.Scope().Names() {
		switch object := p.Types.Scope().Lookup(name); {
		case !object.Exported():
		case isType(object):
			describeType(object, add)
		default:
			add(name, "%s", describe(object))
		}
	}
	return lines
}

func isType(object types.Object) bool {
	_, ok := object.(*types.TypeName)
	return ok
}

func describe(object types.Object) string {
	switch object := object.(type) {
	case *types.Const:
		return fmt.Sprintf("const %s = %s", spell(object.Type()), object.Val().ExactString())
	case *types.Var:
		return "var " + spell(object.Type())
	}
	return spell(object.Type())
}

func describeType(object types.Object, add func(name, format string, args ...any)) {
	name, t := object.Name(), object.Type()
	if alias, ok := t.(*types.Alias); ok {
		add(name, "type = %s", spell(alias.Rhs()))
		return
	}
	switch underlying := t.Underlying().(type) {
	case *types.Struct:
		add(name, "type struct")
		for i := range underlying.NumFields() {
			if field := underlying.Field(i); field.Exported() {
				add(name+"."+field.Name(), "%s", strings.TrimSpace("field "+spell(field.Type())+" "+underlying.Tag(i)))
			}
		}
	case *types.Interface:
		add(name, "type interface")
	default:
		add(name, "type %s", spell(underlying))
	}
	// Promoted methods are left to the type that declares them, if users can name that.
	for method := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		receiver := method.Obj().Type().(*types.Signature).Recv().Type()
		if own := len(method.Index()) == 1; method.Obj().Exported() && (own || !ast.IsExported(baseName(receiver))) {
			add(name+"."+method.Obj().Name(), "method of %s %s", spell(receiver), spell(method.Type()))
		}
	}
}

func baseName(t types.Type) string { return spell(t)[strings.LastIndex(spell(t), ".")+1:] }

// spell leaves out the names of a func's parameters, since no caller depends on them.
func spell(t types.Type) string {
	if signature, ok := t.(*types.Signature); ok {
		t = unnamed(signature)
	}
	return types.TypeString(t, (*types.Package).Name)
}

func unnamed(s *types.Signature) *types.Signature {
	strip := func(tuple *types.Tuple) *types.Tuple {
		var variables []*types.Var
		for v := range tuple.Variables() {
			t := v.Type()
			if inner, ok := t.(*types.Signature); ok {
				t = unnamed(inner)
			}
			variables = append(variables, types.NewParam(v.Pos(), nil, "", t))
		}
		return types.NewTuple(variables...)
	}
	return types.NewSignatureType(nil, nil, nil, strip(s.Params()), strip(s.Results()), s.Variadic())
}

// go doc shows neither the fields nor the methods of an alias.
func TestNoAliasHidesAStruct(t *testing.T) {
	for _, p := range library(t) {
		for _, name := range p.Types.Scope().Names() {
			object := p.Types.Scope().Lookup(name)
			_, isStruct := object.Type().Underlying().(*types.Struct)
			if declared, ok := object.(*types.TypeName); ok && isPublic(p) && declared.Exported() && isStruct {
				assert.False(t, declared.IsAlias(), "%s.%s", shortPath(p), name)
			}
		}
	}
}

func TestEachPublicPackageHasAnExample(t *testing.T) {
	for _, p := range library(t) {
		if isPublic(p) {
			assert.NotEmpty(t, doc.Examples(parseTests(t, filepath.Join(rootDir, shortPath(p)))...), p.PkgPath)
		}
	}
}

func parseTests(t *testing.T, dir string) []*ast.File {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(dir, "*_test.go"))
	require.NoError(t, err)
	files := make([]*ast.File, len(paths))
	for i, path := range paths {
		files[i], err = parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)
		require.NoError(t, err)
	}
	return files
}
