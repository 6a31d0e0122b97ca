//nolint:unused // The linter does not see that go:wasmexport uses a function.
package library

import (
	"context"
	"encoding/binary"
	"fmt"
	"unsafe"

	"github.com/puzzleroom/puzzleroom/cmd/internal/frontend"
	"github.com/puzzleroom/puzzleroom/cmd/protocol"
	"github.com/puzzleroom/puzzleroom/internal/jsontext"
)

// A call reads what the host wrote into input, leaves its result in output, and returns the result's length.
var input, output []byte

//go:wasmexport reserve_input
func reserveInput(length uint32) unsafe.Pointer {
	input = make([]byte, length)
	return unsafe.Pointer(unsafe.SliceData(input))
}

//go:wasmexport output
func outputAddress() unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(output)) }

func result(data []byte) int32 {
	input = nil
	output = data
	return int32(len(data))
}

// failure leaves a message, and returns its length negated.
func failure(err error) int32 { return -result([]byte(err.Error())) }

// request tells of a search's progress in lines of JSON on standard output, since the host waits inside this call.
//
//go:wasmexport request
func request() int32 {
	ctx := frontend.WithProgress(context.Background(), func(progress frontend.Progress) {
		line, _ := jsontext.Append(nil, progress) // Numbers and strings cannot fail.
		fmt.Printf("%s\n", line)
	})
	return result(answer(ctx, input))
}

var outcome [20]byte

// directStep leaves the frame, the hash and the phase, in 8, 8 and 4 little-endian bytes.
//
//go:wasmexport step
func directStep(engine uint64, buttons uint32) int32 {
	o, err := step(protocol.Handle(engine), buttonBits(buttons))
	if err != nil {
		return failure(err)
	}
	binary.LittleEndian.PutUint64(outcome[0:], uint64(o.Frame))
	binary.LittleEndian.PutUint64(outcome[8:], uint64(o.Hash))
	binary.LittleEndian.PutUint32(outcome[16:], uint32(phaseNumber(o.Phase)))
	return result(outcome[:])
}
