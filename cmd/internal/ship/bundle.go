package ship

import (
	"fmt"
	"path"
	"regexp"
	"strings"
)

// The few forms of import and export that the player's scripts use. Each starts a line.
var (
	importStatement = regexp.MustCompile(`(?m)^import (?:(\{[^}]*\}|\* as \w+) from )?"(\.[^"]+)";`)
	exportedName    = regexp.MustCompile(`(?m)^export ((?:async )?function\*? |class |const )(\w+)`)
	otherStatement  = regexp.MustCompile(`(?m)^(?:import|export)\b.*`)
)

// bundler joins ES modules into one script. Each module becomes a function that runs once and returns its exports.
// A general bundler would add more to the command line than the engine weighs, and the scripts are our own.
type bundler struct {
	files  Folder
	script strings.Builder
	// variables hold the exports of the modules, by their paths. One that is still being added has "".
	variables map[string]string
}

// bundle returns one script that runs a module, after those that it imports.
func bundle(files Folder, main string) (string, error) {
	b := bundler{files: files, variables: map[string]string{}}
	_, err := b.add(main)
	return b.script.String(), err
}

// add returns the variable that holds a module's exports.
func (b *bundler) add(name string) (variable string, err error) {
	variable, seen := b.variables[name]
	source, found := b.files[name]
	switch {
	case !found:
		return "", fmt.Errorf("there is no script %s", name)
	case seen && variable == "":
		return "", fmt.Errorf("%s imports itself, by way of other scripts", name)
	case seen:
		return variable, nil
	}
	b.variables[name] = ""
	body, err := b.resolveImports(name, string(source))
	if err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	var exports []string
	for _, match := range exportedName.FindAllStringSubmatch(body, -1) {
		exports = append(exports, match[2])
	}
	body = exportedName.ReplaceAllString(body, "$1$2")
	if other := otherStatement.FindString(body); other != "" {
		return "", fmt.Errorf("%s: this form cannot be bundled: %s", name, other)
	}
	variable = fmt.Sprintf("$module%d", b.script.Len())
	b.variables[name] = variable
	fmt.Fprintf(&b.script, "const %s = (() => { // %s\n%s\nreturn { %s };\n})();\n", variable, name, body, strings.Join(exports, ", "))
	return variable, nil
}

// resolveImports adds the modules that a source imports, and makes its imports read their variables.
func (b *bundler) resolveImports(name, source string) (string, error) {
	for _, match := range importStatement.FindAllStringSubmatch(source, -1) {
		statement, names, from := match[0], match[1], match[2]
		variable, err := b.add(path.Join(path.Dir(name), from))
		if err != nil {
			return "", err
		}
		var declaration string
		if names != "" {
			pattern := strings.ReplaceAll(strings.TrimPrefix(names, "* as "), " as ", ": ")
			declaration = fmt.Sprintf("const %s = %s;", pattern, variable)
		}
		source = strings.Replace(source, statement, declaration, 1)
	}
	return source, nil
}
