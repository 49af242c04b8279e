#include "options.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hs_sentinel.h"

enum { PLAIN_PORT = 1883, LONGEST_KEY_FILE = 1024 };

static const char USAGE[] =
    "Usage: homesense-simulator [OPTION...]\n"
    "The firmware's core as a Linux program. It runs until Ctrl-C, or until the engine has all of the file.\n\n"
    "  --key KEY, --key-file FILE  the sentinel's key (or set HOMESENSE_SENTINEL_KEY)\n"
    "  --file FILE                 what it hears, in real time: a WAV file, 16 kHz, mono, 16 bits\n"
    "  --play-to FILE              gives it a speaker, and writes what that plays to a WAV file\n"
    "  --full-duplex               it hears while it plays\n"
    "  --speaker-latency-ms N      default: 0\n"
    "  --screen                    prints notices and the lamps\n"
    "  --buttons                   reads pause, resume, help, call, mute or unmute from standard input\n"
    "  --state FILE                stands for flash: keeps the pause and the mode for the next start\n"
    "  --ring-ms N                 1500 to 600000 (default: that of a board with no PSRAM)\n"
    "  --broker HOST, --port N     default: localhost, 1883\n"
    "  --username NAME, --password WORD (or set HOMESENSE_BROKER_PASSWORD)\n";

noreturn void refuse(const char *subject, const char *cause) {
    (void)fprintf(stderr, "homesense-simulator: %s%s%s\n", subject, *subject ? ": " : "", cause);
    exit(2);
}

static uint32_t number(const char *option, const char *text, unsigned long least, unsigned long most) {
    char *end = NULL;
    unsigned long value = strtoul(text, &end, 10);
    if (end == text || *end || value < least || value > most) {
        char cause[64];
        (void)snprintf(cause, sizeof cause, "needs a whole number from %lu to %lu", least, most);
        refuse(option, cause);
    }
    return (uint32_t)value;
}

static const char *key_in(const char *path) {
    static char key[LONGEST_KEY_FILE + 1];
    FILE *file = fopen(path, "r");
    if (!file) {
        refuse(path, strerror(errno));
    }
    key[fread(key, 1, LONGEST_KEY_FILE, file)] = '\0';
    (void)fclose(file);
    return key;
}

static bool is(const char *word, const char *name) { return strcmp(word, name) == 0; }

static bool take_switch(options *chosen, const char *word) {
    if (is(word, "--help") || is(word, "-h")) {
        exit(fputs(USAGE, stdout) == EOF);
    }
    chosen->screen |= is(word, "--screen");
    chosen->buttons |= is(word, "--buttons");
    chosen->full_duplex |= is(word, "--full-duplex");
    return is(word, "--screen") || is(word, "--buttons") || is(word, "--full-duplex");
}

options read_options(int count, char **words) {
    options chosen = {
        .key = getenv("HOMESENSE_SENTINEL_KEY"),
        .password = getenv("HOMESENSE_BROKER_PASSWORD"),
        .broker = "localhost",
    };
    const char *key_file = NULL;
    const char *port = NULL;
    const char *ring = NULL;
    const char *latency = NULL;
    const struct {
        const char *name, **value;
    } valued[] = {
        {"--key", &chosen.key},           {"--key-file", &key_file},  {"--file", &chosen.file},
        {"--play-to", &chosen.play_to},   {"--state", &chosen.state}, {"--broker", &chosen.broker},
        {"--username", &chosen.username}, {"--port", &port},          {"--speaker-latency-ms", &latency},
        {"--password", &chosen.password}, {"--ring-ms", &ring},
    };
    for (int at = 1; at < count; at++) {
        const char **value = NULL;
        for (size_t i = 0; i < sizeof valued / sizeof *valued; i++) {
            value = is(words[at], valued[i].name) ? valued[i].value : value;
        }
        if (value && at + 1 < count) {
            *value = words[++at];
        } else if (!take_switch(&chosen, words[at])) {
            refuse(words[at], value ? "needs a value" : "no such option; --help lists them");
        }
    }
    chosen.key = key_file ? key_in(key_file) : chosen.key;
    chosen.port = port ? number("--port", port, 1, UINT16_MAX) : PLAIN_PORT;
    chosen.ring_ms = ring ? number("--ring-ms", ring, HS_SHORTEST_RING_MS, HS_LONGEST_RING_MS) : 0;
    chosen.speaker_latency_ms = latency ? number("--speaker-latency-ms", latency, 0, HS_LONGEST_SPEAKER_LATENCY_MS) : 0;
    if (!chosen.key) {
        refuse("", "A sentinel needs its key: give --key or --key-file, or set HOMESENSE_SENTINEL_KEY.");
    }
    if (chosen.full_duplex && !chosen.play_to) {
        refuse("--full-duplex", "needs --play-to");
    }
    return chosen;
}
