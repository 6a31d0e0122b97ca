package page_test

import (
	"fmt"
	"io/fs"
	"log"

	"github.com/puzzleroom/puzzleroom/cmd/web/page"
)

func ExampleFiles() {
	pages, err := fs.Glob(page.Files(), "*.html")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(pages)
	// Output: [index.html player.html]
}
