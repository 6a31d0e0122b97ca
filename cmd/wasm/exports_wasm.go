//nolint:unused // The linter does not see that go:wasmexport uses a function.
package main

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"image"
	"image/draw"
	"unsafe"

	"github.com/puzzleroom/puzzleroom/cmd/internal/art"
	"github.com/puzzleroom/puzzleroom/cmd/internal/protocol"
)

var (
	session = protocol.NewSession()
	// A call reads what the host wrote into input, leaves its result in output, and returns the result's length.
	input, output []byte
)

//go:wasmexport reserve_input
func reserveInput(length uint32) unsafe.Pointer {
	input = make([]byte, length)
	return unsafe.Pointer(unsafe.SliceData(input))
}

//go:wasmexport output
func outputAddress() unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(output)) }

func result(data []byte) int32 {
	input, output = nil, data
	return int32(len(data))
}

// failure leaves a message, and returns its length negated.
func failure(err error) int32 { return -result([]byte(err.Error())) }

//go:wasmexport request
func request() int32 { return result(session.Answer(context.Background(), input)) }

var outcome [20]byte

// step leaves the frame, the hash and the phase, in 8, 8 and 4 little-endian bytes.
//
//go:wasmexport step
func step(engine uint64, buttons uint32) int32 {
	o, err := session.Step(protocol.Handle(engine), protocol.Buttons(buttons))
	if err != nil {
		return failure(err)
	}
	binary.LittleEndian.PutUint64(outcome[0:], uint64(o.Frame))
	binary.LittleEndian.PutUint64(outcome[8:], uint64(o.Hash))
	binary.LittleEndian.PutUint32(outcome[16:], uint32(o.Phase))
	return result(outcome[:])
}

// sprite reads a terrain, a mark or an entity as JSON, and leaves its picture as RGBA.
//
//go:wasmexport sprite
func sprite() int32 {
	var subject struct {
		art.Look
		Terrain, Mark string
	}
	if err := json.Unmarshal(input, &subject); err != nil {
		return failure(err)
	}
	var picture *image.Paletted
	switch {
	case subject.Terrain != "":
		picture = art.Terrain(subject.Terrain)
	case subject.Mark != "":
		picture = art.Mark(subject.Mark)
	default:
		picture = art.Entity(subject.Look)
	}
	pixels := image.NewRGBA(picture.Bounds())
	draw.Draw(pixels, pixels.Bounds(), picture, image.Point{}, draw.Src)
	return result(pixels.Pix)
}
