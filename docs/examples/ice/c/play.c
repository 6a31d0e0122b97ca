/* Plays a script in the ice game, and prints the replies that hold its replay and a picture of its last frame.
 *
 *     go build -buildmode=c-shared -o libice.so ./cmd/libice
 *     cc -I ../../../cmd/libpuzzleroom -o play c/play.c -L . -lice -Wl,-rpath,"$PWD"
 *     ./play 'right*2 goto:8:0 right:2'
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "puzzleroom.h"

/* Sends a request, prints the reply if it is wanted, and ends the program at a refusal. */
static void ask(const char *request, int wanted) {
    char *reply = puzzleroom_request(request);
    int refused = strncmp(reply, "{\"ok\":true", 10) != 0;
    if (refused || wanted) fprintf(refused ? stderr : stdout, "%s\n", reply);
    puzzleroom_free(reply);
    if (refused) exit(1);
}

int main(int argc, char **argv) {
    char step[4096];
    if (argc != 2 || strlen(argv[1]) > 4000 || strpbrk(argv[1], "\"\\\n")) {
        fputs("usage: play SCRIPT, on one line of up to 4000 characters\n", stderr);
        return 2;
    }
    snprintf(step, sizeof step, "{\"op\":\"step\",\"engine\":1,\"settle\":true,\"input\":\"%s\"}", argv[1]);

    ask("{\"op\":\"load\",\"own\":\"ice\"}", 0);
    ask(step, 0);
    ask("{\"op\":\"record\",\"engine\":1}", 1);
    ask("{\"op\":\"picture\",\"engine\":1}", 1);
    return 0;
}
