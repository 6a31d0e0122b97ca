// Package broken breaks each house rule once, to show that the test can fail.
package broken

import (
	"maps"
	"time"
	"unsafe"
)

var frames int

func play(scores map[string]int) {
	frames += int(float64(time.Now().Second()) * 0.5)
	go play(nil)
	for range scores {
	}
	for range maps.Keys(scores) {
		frames += int(unsafe.Sizeof(frames))
	}
}
