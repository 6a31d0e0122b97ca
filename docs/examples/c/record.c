/* Plays a room frame by frame, and prints the replay.
 *
 *     ./record ROOM 'right*24' up+shoot 'wait*30'
 *
 * To need no JSON library, it takes only a room that is plain JSON, and picks replies apart by hand.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "puzzleroom.h"

static void fail(const char *what, const char *detail) {
    fprintf(stderr, "%s: %s\n", what, detail);
    exit(1);
}

/* The caller frees the reply. */
static char *request(const char *json) {
    char *reply = puzzleroom_request(json);
    if (strncmp(reply, "{\"ok\":true", 10) != 0) fail("refused", reply);
    return reply;
}

static uint64_t load(const char *path) {
    static char json[1 << 20] = "{\"op\":\"load\",\"room\":";
    FILE *file = fopen(path, "rb");
    if (!file) fail("cannot open", path);
    fread(json + strlen(json), 1, sizeof json - strlen(json) - 2, file);
    if (!feof(file)) fail("cannot read all of", path);
    fclose(file);

    char *reply = request(strcat(json, "}"));
    uint64_t engine = strtoull(strstr(reply, "\"engine\":") + 9, NULL, 10);
    puzzleroom_free(reply);
    return engine;
}

static uint32_t button(const char *command) {
    static const char *names[] = {"up", "down", "left", "right", "shoot", "power", "giveup"};
    for (int bit = 0; bit < 7; bit++)
        if (strcmp(command, names[bit]) == 0) return PUZZLEROOM_UP << bit;
    if (strcmp(command, "wait") != 0) fail("unknown command", command);
    return 0;
}

static void play(uint64_t engine, char *token, puzzleroom_outcome *outcome) {
    char *star = strchr(token, '*');
    long frames = star ? atol(star + 1) : 1;
    if (star) *star = '\0';
    uint32_t buttons = 0;
    for (char *command = strtok(token, "+"); command; command = strtok(NULL, "+")) buttons |= button(command);

    while (frames-- > 0) {
        char *error = puzzleroom_step(engine, buttons, outcome);
        if (error) fail("refused", error);
    }
}

/* Prints a JSON string that starts after its opening quote. */
static void print_string(const char *s) {
    for (; *s != '"'; s++) {
        if (*s != '\\') putchar(*s);
        else if (*++s == 'n') putchar('\n');
        else if (*s == '"' || *s == '\\') putchar(*s);
        else fail("this needs a JSON library", s);
    }
}

int main(int argc, char **argv) {
    if (argc < 3) fail("usage", "record ROOM TOKEN...");
    uint64_t engine = load(argv[1]);

    puzzleroom_outcome outcome = {0, 0, PUZZLEROOM_WAITING};
    for (int i = 2; i < argc; i++) play(engine, argv[i], &outcome);
    fprintf(stderr, "frame %" PRIu64 ", hash %016" PRIx64 "\n", outcome.frame, outcome.hash);

    char json[64];
    snprintf(json, sizeof json, "{\"op\":\"record\",\"engine\":%" PRIu64 "}", engine);
    char *reply = request(json);
    print_string(strstr(reply, "\"replay\":\"") + 10);
    puzzleroom_free(reply);

    snprintf(json, sizeof json, "{\"op\":\"drop\",\"engine\":%" PRIu64 "}", engine);
    puzzleroom_free(request(json));
    return 0;
}
