package room_test

import (
	"flag"
	"log"
	"testing"
)

// TestMain seeds the property tests. The flag -rapid.seed picks another seed, and 0 a random one.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}
