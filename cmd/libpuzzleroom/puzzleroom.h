/* puzzleroom as a C library. docs/protocol.md describes the requests.
 *
 *     go build -buildmode=c-shared -o libpuzzleroom.so ./cmd/libpuzzleroom
 *
 * Any thread may make any call. Calls on one engine take turns, and separate engines run side by side.
 * The library keeps no pointer that it is given. Every string that it returns is UTF-8, ends in NUL,
 * and is the caller's to release with puzzleroom_free.
 */
#ifndef PUZZLEROOM_H
#define PUZZLEROOM_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The buttons, to be joined with |. A batch holds them in this order, so of two directions the later wins. */
enum {
    PUZZLEROOM_UP = 1,
    PUZZLEROOM_DOWN = 2,
    PUZZLEROOM_LEFT = 4,
    PUZZLEROOM_RIGHT = 8,
    PUZZLEROOM_SHOOT = 16,
    PUZZLEROOM_POWER = 32,
    PUZZLEROOM_GIVEUP = 64
};

/* The phases. */
enum {
    PUZZLEROOM_WAITING = 0,
    PUZZLEROOM_ACTIVE = 1,
    PUZZLEROOM_DYING = 2,
    PUZZLEROOM_FAILED = 3,
    PUZZLEROOM_CLEARED = 4
};

/* Where a step led. */
typedef struct puzzleroom_outcome {
    uint64_t frame;
    uint64_t hash;
    int32_t phase;
} puzzleroom_outcome;

/* Answers one JSON request, which ends in NUL. The reply is never NULL: a failure is {"ok":false,"error":"..."}. */
char *puzzleroom_request(const char *request);

/* Plays one frame without JSON, and fills in *outcome unless that is NULL.
 * Returns NULL, or else an error message, and then nothing has changed. */
char *puzzleroom_step(uint64_t engine, uint32_t buttons, puzzleroom_outcome *outcome);

/* Releases a string that this library returned. NULL is allowed. */
void puzzleroom_free(char *text);

#ifdef __cplusplus
}
#endif

#endif
