/* WAV files of 16 kHz, mono, 16 bits. Each of these exits with a message if its file cannot be used. */
#ifndef SIMULATOR_WAV_H
#define SIMULATOR_WAV_H

#include <stdint.h>
#include <stdio.h>

typedef struct {
    FILE *file;
    const char *path;
    uint64_t samples; /* Left to read, or written so far */
} wav;

wav wav_open(const char *path);
size_t wav_read(wav *recording, int16_t *samples, size_t most);

/* The file is whole after every write. It stops growing at an hour. */
wav wav_create(const char *path);
void wav_write(wav *recording, const int16_t *samples, size_t count);

#endif
