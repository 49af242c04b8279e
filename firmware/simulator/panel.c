#include "panel.h"

#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { LONGEST_WORD = 15, MOST_LETTERS_A_TURN = 256 };

static const char *const LIGHTS[] = {
    [HS_LIGHT_OFFLINE] = "Waiting for the engine. Nothing is heard.",
    [HS_LIGHT_OFF] = "Turned off. Nothing is heard.",
    [HS_LIGHT_PAUSED] = "Paused. Nothing is heard.",
    [HS_LIGHT_MUTED] = "Muted. Nothing is heard.",
    [HS_LIGHT_SAFETY_PAUSE] = "Paused, but listening for safety.",
    [HS_LIGHT_SAFETY_ONLY] = "Listening, for safety only.",
    [HS_LIGHT_LISTENING] = "Listening.",
    [HS_LIGHT_RINGING] = "A call is ringing.",
    [HS_LIGHT_IN_CALL] = "In a call. The other end hears this room.",
};
static const char *const BUTTONS[] = {
    [HS_BUTTON_PAUSE] = "pause", [HS_BUTTON_RESUME] = "resume", [HS_BUTTON_HELP] = "help", [HS_BUTTON_CALL] = "call"};
static const char *const LAMPS[] = {[HS_LAMP_GREY] = "grey", [HS_LAMP_GREEN] = "green", [HS_LAMP_AMBER] = "amber"};

void say(const char *format, ...) {
    time_t now = time(NULL);
    struct tm local = {0};
    (void)localtime_r(&now, &local);
    printf("%02d:%02d:%02d  ", local.tm_hour, local.tm_min, local.tm_sec);
    va_list values;
    va_start(values, format);
    vprintf(format, values);
    va_end(values);
    (void)putchar('\n');
    (void)fflush(stdout);
}

void show_state(void *context, const hs_state *state) {
    static hs_state shown;
    static bool any;
    (void)context;
    if (state->online != shown.online) {
        say(state->online ? "In touch with the engine." : "Out of touch with the engine.");
    }
    if (!any || state->light != shown.light) {
        say("%s", LIGHTS[state->light]);
    }
    if (state->seconds_left > shown.seconds_left) {
        say("The pause has %u:%02u to run.", state->seconds_left / 60, state->seconds_left % 60);
    }
    shown = *state;
    any = true;
}

void show_notice(void *context, const char *text) {
    char line[HS_LONGEST_NOTICE + 1] = "";
    (void)context;
    for (size_t at = 0; text[at]; at++) {
        line[at] = (char)((unsigned char)text[at] < ' ' ? ' ' : text[at]);
    }
    say(*line ? "Screen: %s" : "Screen cleared.%s", line);
}

void show_lamps(void *context, const hs_lamps *lamps) {
    (void)context;
    say("Lamps: warmth %s, joy %s, withdrawal %s, tension %s.", LAMPS[lamps->warmth], LAMPS[lamps->joy],
        LAMPS[lamps->withdrawal], LAMPS[lamps->tension]);
}

static void press(hs_sentinel *sentinel, const char *word) {
    for (hs_button button = HS_BUTTON_PAUSE; button <= HS_BUTTON_CALL; button++) {
        if (strcmp(word, BUTTONS[button]) == 0) {
            if (!hs_press(sentinel, button)) {
                say("Too many presses are waiting for the engine.");
            }
            return;
        }
    }
    if (strcmp(word, "mute") == 0 || strcmp(word, "unmute") == 0) {
        hs_mute(sentinel, *word == 'm');
    } else if (*word) {
        say("No such button. There are: pause, resume, help, call, mute, unmute.");
    }
}

void read_buttons(hs_sentinel *sentinel) {
    static char word[LONGEST_WORD + 1];
    static size_t length;
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    char letter = 0;
    for (int turn = 0; turn < MOST_LETTERS_A_TURN && poll(&input, 1, 0) > 0 && read(input.fd, &letter, 1) > 0; turn++) {
        if (letter == '\n') {
            word[length] = '\0';
            length = 0;
            press(sentinel, word);
        } else if (letter != ' ' && letter != '\r' && length < LONGEST_WORD) {
            word[length++] = letter;
        }
    }
}
