/* Runs every test, or those whose names hold the first argument. The first failure ends the run. */
#include <stdio.h>
#include <string.h>

#include "rig.h"

static struct {
    const char *name;
    void (*test)(void);
} tests[256];
static size_t test_count;

void enrol(const char *name, void (*test)(void)) {
    CHECK(test_count < sizeof tests / sizeof *tests);
    tests[test_count].name = name;
    tests[test_count++].test = test;
}

int main(int word_count, char **words) {
    size_t passed = 0;
    for (size_t i = 0; i < test_count; i++) {
        if (word_count < 2 || strstr(tests[i].name, words[1])) {
            puts(tests[i].name);
            fflush(stdout);
            tests[i].test();
            passed++;
        }
    }
    printf("%zu passed\n", passed);
    return !passed;
}
