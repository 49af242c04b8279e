#include "wav.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>

#include "hs_bytes.h"
#include "hs_sentinel.h"
#include "options.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "samples are read and written as they lie in memory");

enum { PCM = 1, EXTENSIBLE = 0xFFFE, FORMAT_BYTES = 16, HEADER_BYTES = 44, MOST_SAMPLES = 3600 * HS_SAMPLE_RATE };

static bool is_ours(const uint8_t *at) {
    uint16_t coding = hs_take16(&at);
    uint16_t channels = hs_take16(&at);
    uint32_t rate = hs_take32(&at);
    at += 6;
    return (coding == PCM || coding == EXTENSIBLE) && channels == 1 && rate == HS_SAMPLE_RATE && hs_take16(&at) == 16;
}

wav wav_open(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        refuse(path, strerror(errno));
    }
    uint8_t head[FORMAT_BYTES];
    bool ours = false;
    bool riff = fread(head, 12, 1, file) && !memcmp(head, "RIFF", 4) && !memcmp(head + 8, "WAVE", 4);
    while (riff && fread(head, 8, 1, file)) {
        const uint8_t *at = head + 4;
        uint32_t size = hs_take32(&at);
        if (ours && !memcmp(head, "data", 4)) {
            /* A recorder that was cut off leaves a size of 0. */
            return (wav){file, path, size ? size / 2 : UINT64_MAX};
        }
        if (!memcmp(head, "fmt ", 4) && size >= FORMAT_BYTES) {
            ours = fread(head, FORMAT_BYTES, 1, file) && is_ours(head);
            size -= FORMAT_BYTES;
        }
        riff = fseek(file, (long)size + size % 2, SEEK_CUR) == 0;
    }
    (void)fclose(file);
    refuse(path, "not a WAV file of 16 kHz, mono, 16 bits (ffmpeg -i FILE -ar 16000 -ac 1 NEW.wav makes one)");
}

size_t wav_read(wav *recording, int16_t *samples, size_t most) {
    size_t count = fread(samples, 2, most < recording->samples ? most : (size_t)recording->samples, recording->file);
    recording->samples -= count;
    return count;
}

static void put_tag(uint8_t **at, const char *tag) {
    while (*tag) {
        *(*at)++ = (uint8_t)*tag++;
    }
}

static bool write_header(const wav *recording) {
    uint8_t header[HEADER_BYTES];
    uint8_t *at = header;
    put_tag(&at, "RIFF");
    hs_put(&at, HEADER_BYTES - 8 + 2 * recording->samples, 4);
    put_tag(&at, "WAVEfmt ");
    hs_put(&at, FORMAT_BYTES, 4);
    hs_put(&at, PCM, 2);
    hs_put(&at, 1, 2);
    hs_put(&at, HS_SAMPLE_RATE, 4);
    hs_put(&at, UINT64_C(2) * HS_SAMPLE_RATE, 4);
    hs_put(&at, 2, 2);
    hs_put(&at, 16, 2);
    put_tag(&at, "data");
    hs_put(&at, 2 * recording->samples, 4);
    return fseek(recording->file, 0, SEEK_SET) == 0 && fwrite(header, sizeof header, 1, recording->file) &&
           fseek(recording->file, 0, SEEK_END) == 0;
}

wav wav_create(const char *path) {
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    wav recording = {descriptor < 0 ? NULL : fdopen(descriptor, "wb"), path, 0};
    if (!recording.file || !write_header(&recording)) {
        refuse(path, strerror(errno));
    }
    return recording;
}

void wav_write(wav *recording, const int16_t *samples, size_t count) {
    if (count && recording->samples < MOST_SAMPLES) {
        recording->samples += count;
        if (fwrite(samples, 2, count, recording->file) != count || !write_header(recording)) {
            refuse(recording->path, strerror(errno));
        }
    }
}
