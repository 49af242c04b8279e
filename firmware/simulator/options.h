/* The command line. Where `homesense sentinel` has an option, this has the same one. */
#ifndef SIMULATOR_OPTIONS_H
#define SIMULATOR_OPTIONS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdnoreturn.h>

typedef struct {
    const char *key, *file, *play_to, *state, *broker, *username, *password;
    uint32_t port, ring_ms, speaker_latency_ms;
    bool screen, buttons, full_duplex;
} options;

/* Exits on --help, and on anything wrong. */
options read_options(int count, char **words);

/* Says what is wrong with the input, and exits with 2. */
noreturn void refuse(const char *subject, const char *cause);

#endif
