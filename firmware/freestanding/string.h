/* All that the core needs of a C library, for compiling it where there is none. */
#include <stddef.h>

int memcmp(const void *first, const void *second, size_t size);
void *memcpy(void *to, const void *from, size_t size);
void *memmove(void *to, const void *from, size_t size);
void *memset(void *to, int value, size_t size);
