// Package page holds the files of the browser's player and workshop, for the programs that serve and publish them.
package page

import (
	"embed"
	"io/fs"
)

//go:embed *.html core player workshop
var files embed.FS

// Files returns the HTML, the styles and the scripts.
func Files() fs.FS { return files }
