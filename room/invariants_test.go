package room_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/puzzleroom/puzzleroom/room"
)

func TestTheCheckOfIndexesFindsEachStaleOne(t *testing.T) {
	for message, corrupt := range room.Corruptions() {
		t.Run(message, func(t *testing.T) {
			r := lab(t, "@.$")
			room.CheckIndexes(r)
			corrupt(r)
			defer func() {
				err, _ := recover().(error)
				assert.ErrorContains(t, err, message)
			}()
			room.CheckIndexes(r)
		})
	}
}
