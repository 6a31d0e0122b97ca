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

static void check_gym(void) {
    enum { ENVS = 2, PLANES = 5, WIDTH = 3, RIGHT = 1 };
    int32_t actions[ENVS] = {PUZZLEROOM_GYM_RESET, PUZZLEROOM_GYM_RESET};
    uint8_t seen[ENVS][PLANES][WIDTH];
    puzzleroom_gym_outcome outcomes[ENVS];
    expect(puzzleroom_gym_step(1, ENVS, actions, &seen[0][0][0], sizeof seen, outcomes), "there is no gym 1");
    expect(puzzleroom_request("{\"op\":\"gym\",\"envs\":2,\"room\":{\"rules\":\"sokoban\",\"map\":[\"@$.\"]}}"), "\"gym\":1");
    expect(puzzleroom_gym_step(1, ENVS, NULL, &seen[0][0][0], sizeof seen, outcomes), "NULL");
    expect(puzzleroom_gym_step(1, (size_t)-1, actions, &seen[0][0][0], sizeof seen, outcomes), "too large");
    expect(puzzleroom_gym_step(1, ENVS, actions, &seen[0][0][0], sizeof seen - 1, outcomes), "take 30 bytes");
    assert(!puzzleroom_gym_step(1, ENVS, actions, &seen[0][0][0], sizeof seen, outcomes));

    actions[0] = PUZZLEROOM_GYM_OBSERVE;
    actions[1] = RIGHT;
    assert(!puzzleroom_gym_step(1, ENVS, actions, &seen[0][0][0], sizeof seen, outcomes));
    assert(outcomes[0].reward == 0 && outcomes[0].level == 1 && outcomes[0].distance > 0 && !outcomes[0].terminated);
    assert(outcomes[1].reward == 1 && outcomes[1].distance == 0 && outcomes[1].terminated && !outcomes[1].truncated);
    assert(memcmp(seen[0], seen[1], sizeof seen[0]));
}

int main(void) {
    check_gym();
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
