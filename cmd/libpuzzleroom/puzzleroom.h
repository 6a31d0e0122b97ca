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

#include <stddef.h>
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

/* The actions of a gym that are not moves: to begin a new episode, and to change nothing. */
enum {
    PUZZLEROOM_GYM_RESET = -1,
    PUZZLEROOM_GYM_OBSERVE = -2
};

/* How one environment of a gym stands after a step. */
typedef struct puzzleroom_gym_outcome {
    float reward;
    int32_t level;
    int32_t distance; /* -1 if the rule set has no estimate. */
    uint8_t terminated;
    uint8_t truncated;
} puzzleroom_gym_outcome;

/* Steps all the environments of a gym, which the request "gym" opens. docs/agents.md describes it.
 * There are count actions and count outcomes. Returns NULL, or else an error message. */
char *puzzleroom_gym_step(uint64_t gym, size_t count, const int32_t *actions,
                          uint8_t *observations, size_t observation_bytes, puzzleroom_gym_outcome *outcomes);

/* Releases a string that this library returned. NULL is allowed. */
void puzzleroom_free(char *text);

#ifdef __cplusplus
}
#endif

#endif
