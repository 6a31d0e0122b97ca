package library

/*
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// As in puzzleroom.h, which a vendored copy of this package would not have.
typedef struct puzzleroom_outcome {
    uint64_t frame;
    uint64_t hash;
    int32_t phase;
} puzzleroom_outcome;

typedef struct puzzleroom_gym_outcome {
    float reward;
    int32_t level;
    int32_t distance;
    uint8_t terminated;
    uint8_t truncated;
} puzzleroom_gym_outcome;

typedef const char const_char;
typedef const int32_t const_int32_t;
*/
import "C"

import (
	"context"
	"errors"
	"math"
	"unsafe"

	"github.com/puzzleroom/puzzleroom/cmd/internal/gym"
	"github.com/puzzleroom/puzzleroom/cmd/protocol"
)

//export puzzleroom_request
func puzzleroom_request(request *C.const_char) *C.char {
	if request == nil {
		return C.CString(string(refusal(errors.New("the request is NULL"))))
	}
	// One byte past the limit is enough to be refused.
	length := min(C.strlen(request), protocol.MaxRequestBytes+1)
	return C.CString(string(answer(context.Background(), C.GoBytes(unsafe.Pointer(request), C.int(length)))))
}

//export puzzleroom_step
func puzzleroom_step(engine C.uint64_t, buttons C.uint32_t, outcome *C.puzzleroom_outcome) *C.char {
	o, err := step(protocol.Handle(engine), buttonBits(buttons))
	if err != nil {
		return C.CString(err.Error())
	}
	if outcome != nil {
		outcome.frame, outcome.hash, outcome.phase = C.uint64_t(o.Frame), C.uint64_t(o.Hash), C.int32_t(phaseNumber(o.Phase))
	}
	return nil
}

//export puzzleroom_gym_step
func puzzleroom_gym_step(
	handle C.uint64_t, count C.size_t, actions *C.const_int32_t, observations *C.uint8_t, observationBytes C.size_t, outcomes *C.puzzleroom_gym_outcome,
) *C.char {
	// No real buffer is this long, and a slice that ran past the end of memory would panic.
	const longest = math.MaxInt>>16 | math.MaxInt32
	var err error
	switch {
	case session == nil:
		err = errNoSession
	case actions == nil || observations == nil || outcomes == nil:
		err = errors.New("a buffer is NULL")
	case count > math.MaxInt32>>4 || observationBytes > longest:
		err = errors.New("a buffer's size is too large")
	default:
		err = session.StepGym(protocol.Handle(handle),
			unsafe.Slice((*gym.Action)(unsafe.Pointer(actions)), count),
			unsafe.Slice((*byte)(observations), observationBytes),
			unsafe.Slice((*gym.Outcome)(unsafe.Pointer(outcomes)), count))
	}
	if err != nil {
		return C.CString(err.Error())
	}
	return nil
}

//export puzzleroom_free
func puzzleroom_free(text *C.char) { C.free(unsafe.Pointer(text)) }
