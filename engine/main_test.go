package engine_test

import (
	"errors"
	"flag"
	"log"
	"os"
	"testing"
)

func TestMain(m *testing.M) {
	if script, isChild := os.LookupEnv(childScriptVariable); isChild {
		if err := playOnFromSnapshot(os.Stdout, os.Stdin, script); err != nil {
			log.Fatal(err)
		}
		return
	}
	// These are defaults: -rapid.seed=0 tries new cases.
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")); err != nil {
		log.Fatal(err)
	}
	m.Run()
}
