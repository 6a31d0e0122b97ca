package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// workshop measures how soon the page's verdict follows an edit, in each of Lodestone's levels.
func (b *bench) workshop() []row {
	chromium, err := exec.LookPath("chromium")
	if err != nil {
		return b.skip("the workshop's row", "chromium is not installed")
	}
	if _, err := os.Stat(inCheckout("cmd/web/e2e/node_modules")); err != nil {
		return b.skip("the workshop's row", "it needs `npm install` in cmd/web/e2e")
	}
	site := filepath.Join(b.scratch, "site")
	command(b.build("cmd/web"), "--out", site).run()
	server := httptest.NewServer(http.FileServer(http.Dir(site)))
	defer server.Close()

	editor := command("node", inCheckout("cmd/web/e2e/verdict-delay.js"), chromium, server.URL, inCheckout("cmd/internal/rooms/data/lodestone.txt"))
	var levels samples
	for line := range strings.Lines(editor.text()) {
		var edits samples
		for _, ms := range strings.Fields(line) {
			edits = append(edits, must(strconv.ParseFloat(ms, 64)))
		}
		levels = append(levels, edits.median())
	}
	return []row{{"From an edit to its verdict, in the slowest level", slices.Max(levels), atMost(1000), " ms", fmt.Sprintf("by level: %.0f", levels)}}
}
