/* What puzzleroom.h promises about mistakes and threads. .ci/frontends builds and runs it. */
#include <assert.h>
#include <pthread.h>
#include <stddef.h>
#include <string.h>

#include "puzzleroom.h"

enum { THREADS = 8, FRAMES = 500 };

static void expect(char *text, const char *part) {
    assert(text && strstr(text, part));
    puzzleroom_free(text);
}

static void *play(void *unused) {
    for (int i = 0; i < FRAMES; i += 2) {
        expect(puzzleroom_request("{\"op\":\"step\",\"engine\":1,\"input\":\"up\"}"), "\"ok\":true");
        assert(!puzzleroom_step(1, PUZZLEROOM_DOWN, NULL));
    }
    return unused;
}

int main(void) {
    puzzleroom_outcome outcome;
    puzzleroom_free(NULL);
    expect(puzzleroom_request(NULL), "\"ok\":false");
    expect(puzzleroom_request("{"), "\"ok\":false");
    expect(puzzleroom_step(1, 0, &outcome), "there is no engine 1");
    expect(puzzleroom_request("{\"op\":\"load\",\"room\":{\"map\":[\"@C\"]}}"), "\"engine\":1");
    expect(puzzleroom_step(1, 128, &outcome), "0x80");
    assert(!puzzleroom_step(1, 0, &outcome) && outcome.frame == 1 && outcome.phase == PUZZLEROOM_WAITING);

    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) assert(!pthread_create(&threads[i], NULL, play, NULL));
    for (int i = 0; i < THREADS; i++) assert(!pthread_join(threads[i], NULL));

    for (int i = 0; i < 16; i++) assert(!puzzleroom_step(1, PUZZLEROOM_RIGHT, &outcome));
    assert(outcome.frame == 1 + THREADS * FRAMES + 16 && outcome.phase == PUZZLEROOM_CLEARED);
    expect(puzzleroom_request("{\"op\":\"drop\",\"engine\":1}"), "\"ok\":true");
    expect(puzzleroom_step(1, 0, &outcome), "engine 1 was dropped");
    return 0;
}
