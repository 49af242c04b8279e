/* A board made of Linux: mosquitto for a network, WAV files for a microphone and a speaker, and a file for flash. */
#include <errno.h>
#include <mosquitto.h>
#include <signal.h>
#include <sodium/randombytes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "options.h"
#include "panel.h"
#include "wav.h"

enum { LOOP_MS = 10, BLOCK = 256, BLOCK_MS = 16, RECONNECT_MS = 250, KEEP_ALIVE_SECONDS = 15, FAREWELL_LOOPS = 20 };

typedef struct {
    options options;
    hs_sentinel *sentinel;
    struct mosquitto *broker;
    wav microphone, speaker;
    uint64_t now, heard_until, dial_at;
    const char *trouble;
    uint32_t lost_ms;
    bool dialled, playing_file, file_ended;
} board;

static volatile sig_atomic_t stopping;

static void stop(int signal_number) { stopping = signal_number; }

static uint64_t clock_ms(void) {
    struct timespec now;
    (void)clock_gettime(CLOCK_BOOTTIME, &now);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

static bool publish(void *context, const uint8_t *packet, size_t size) {
    board *self = context;
    return mosquitto_publish(self->broker, NULL, hs_topic_up(self->sentinel), (int)size, packet, 0, false) == 0;
}

static void draw_random(void *context, uint8_t *bytes, size_t size) {
    (void)context;
    randombytes_buf(bytes, size);
}

static bool load(void *context, uint8_t saved[HS_SAVED_BYTES]) {
    FILE *file = fopen(((board *)context)->options.state, "rb");
    bool loaded = file && fread(saved, HS_SAVED_BYTES, 1, file);
    return file && fclose(file) == 0 && loaded;
}

static void save(void *context, const uint8_t saved[HS_SAVED_BYTES]) {
    const char *path = ((board *)context)->options.state;
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(saved, HS_SAVED_BYTES, 1, file);
    if (!file || fclose(file) != 0 || !written) {
        say("%s: %s. A pause will not outlast a restart.", path, strerror(errno));
    }
}

static void complain(board *self, const char *trouble) {
    if (!self->trouble) {
        say("Cannot reach the broker: %s", trouble);
    }
    self->trouble = trouble;
}

static void joined(struct mosquitto *broker, void *context, int refusal) {
    board *self = context;
    if (refusal) {
        complain(self, mosquitto_connack_string(refusal));
        return;
    }
    self->trouble = NULL;
    mosquitto_subscribe(broker, NULL, hs_topic_down(self->sentinel), 0);
    hs_connected(self->sentinel, true);
}

static void received(struct mosquitto *broker, void *context, const struct mosquitto_message *message) {
    (void)broker;
    hs_receive(((board *)context)->sentinel, message->payload, (size_t)message->payloadlen, message->retain);
}

/* Takes a loop's time, or less if something comes. */
static void serve_broker(board *self) {
    if (!self->dialled && self->now >= self->dial_at) {
        int error = mosquitto_connect(self->broker, self->options.broker, (int)self->options.port, KEEP_ALIVE_SECONDS);
        self->dial_at = self->now + RECONNECT_MS;
        self->dialled = !error;
        if (error) {
            complain(self, mosquitto_strerror(error));
        }
    }
    if (!self->dialled) {
        nanosleep(&(struct timespec){.tv_nsec = LOOP_MS * 1000000L}, NULL);
    } else if (mosquitto_loop(self->broker, LOOP_MS, 1) != MOSQ_ERR_SUCCESS) {
        self->dialled = false;
        hs_connected(self->sentinel, false);
    }
}

/* The file begins when the sentinel first listens, and from then on plays whether it is heard or not. */
static void serve_microphone(board *self) {
    if (!self->playing_file) {
        self->playing_file = hs_wants_microphone(self->sentinel);
        self->heard_until = self->now;
    }
    while (!self->file_ended && self->heard_until + BLOCK_MS <= self->now) {
        int16_t block[BLOCK];
        size_t count = wav_read(&self->microphone, block, BLOCK);
        self->heard_until += BLOCK_MS;
        hs_hear(self->sentinel, block, count, (uint32_t)(self->now - self->heard_until));
        self->file_ended = count < BLOCK;
    }
    if (self->file_ended) {
        hs_flush(self->sentinel);
    }
}

static void serve_speaker(board *self) {
    int16_t block[8 * BLOCK];
    wav_write(&self->speaker, block, hs_speak(self->sentinel, block, sizeof block / sizeof *block));
}

/* Returns whether there is more to do. */
static bool serve(board *self) {
    hs_tick(self->sentinel, self->now);
    if (self->options.buttons) {
        read_buttons(self->sentinel);
    }
    if (self->microphone.file) {
        serve_microphone(self);
    }
    if (self->speaker.file) {
        serve_speaker(self);
    }
    hs_health health = hs_get_health(self->sentinel);
    if (health.lost_ms != self->lost_ms) {
        self->lost_ms = health.lost_ms;
        say("%.1f s of audio lost so far.", health.lost_ms / 1000.0);
    }
    serve_broker(self);
    return !stopping && (!self->file_ended || health.waiting_ms || health.presses);
}

static void *start(board *self) {
    const options *chosen = &self->options;
    hs_config config = {
        .key = chosen->key,
        .abilities = (chosen->play_to ? HS_PLAYS | HS_TAKES_CALLS : 0) | (chosen->full_duplex ? HS_FULL_DUPLEX : 0) |
                     (chosen->screen ? HS_HAS_SCREEN : 0),
        .speaker_latency_ms = chosen->speaker_latency_ms,
        .callbacks = {self, publish, draw_random, show_state, chosen->state ? load : NULL, chosen->state ? save : NULL,
                      chosen->screen ? show_notice : NULL, chosen->screen ? show_lamps : NULL},
    };
    size_t size = chosen->ring_ms ? hs_memory_for(chosen->ring_ms) : HS_SMALL_MEMORY;
    void *memory = malloc(size);
    hs_error error = hs_start(&self->sentinel, memory, size, &config);
    if (error != HS_OK) {
        refuse("", hs_error_text(error));
    }
    self->microphone = chosen->file ? wav_open(chosen->file) : (wav){0};
    self->speaker = chosen->play_to ? wav_create(chosen->play_to) : (wav){0};

    mosquitto_lib_init();
    self->broker = mosquitto_new(NULL, true, self);
    if (!self->broker ||
        (chosen->username && mosquitto_username_pw_set(self->broker, chosen->username, chosen->password))) {
        refuse("", "The broker's client could not be made with this login.");
    }
    mosquitto_int_option(self->broker, MOSQ_OPT_TCP_NODELAY, 1);
    mosquitto_connect_callback_set(self->broker, joined);
    mosquitto_message_callback_set(self->broker, received);
    return memory;
}

int main(int count, char **words) {
    static board self;
    self.options = read_options(count, words);
    void *memory = start(&self);
    sigaction(SIGINT, &(struct sigaction){.sa_handler = stop}, NULL);
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = stop}, NULL);
    say("Sentinel %s, with a ring of %.1f s. Ctrl-C stops it.", hs_id(self.sentinel),
        hs_get_health(self.sentinel).ring_ms / 1000.0);

    uint64_t booted = clock_ms();
    while (serve(&self)) {
        self.now = clock_ms() - booted;
    }
    hs_leave(self.sentinel);
    for (int loop = 0; loop < FAREWELL_LOOPS && self.dialled && mosquitto_want_write(self.broker); loop++) {
        mosquitto_loop(self.broker, LOOP_MS, 1);
    }
    mosquitto_disconnect(self.broker);
    mosquitto_destroy(self.broker);
    mosquitto_lib_cleanup();
    free(memory);
    say(stopping ? "Stopped." : "The file has ended.");
    return !stopping && self.lost_ms;
}
