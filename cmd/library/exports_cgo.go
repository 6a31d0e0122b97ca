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

typedef const char const_char;
*/
import "C"

import (
	"context"
	"errors"
	"unsafe"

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

//export puzzleroom_free
func puzzleroom_free(text *C.char) { C.free(unsafe.Pointer(text)) }
