/* Presses wait here, in order, until the engine has answered them. */
#include <string.h>

#include "hs_core.h"

enum { STALE_MS = 10000 }; /* Any later, a press could end some other pause or answer some other call. */

static bool waits(const hs_presses *presses, hs_button button, size_t from) {
    for (size_t place = from; place < presses->count; place++) {
        if (presses->waiting[place].button == button) {
            return true;
        }
    }
    return false;
}

static bool keeps(hs_button button) { return button == HS_BUTTON_PAUSE || button == HS_BUTTON_HELP; }

bool hs_presses_add(hs_presses *presses, hs_button button, hs_time now) {
    if (presses->count >= HS_USUAL_PRESSES && !keeps(button)) {
        return false;
    }
    if (!waits(presses, button, HS_USUAL_PRESSES)) {
        presses->waiting[presses->count++] = (hs_waiting_press){now, ++presses->total, button};
    }
    return true;
}

static void drop_oldest(hs_presses *presses) {
    presses->count--;
    memmove(presses->waiting, presses->waiting + 1, presses->count * sizeof *presses->waiting);
}

void hs_presses_answer(hs_presses *presses, uint32_t number) {
    while (presses->count && presses->waiting[0].number <= number) {
        drop_oldest(presses);
    }
}

void hs_presses_expire(hs_presses *presses, hs_time now) {
    while (presses->count && !keeps(presses->waiting[0].button) && now - presses->waiting[0].at >= STALE_MS) {
        drop_oldest(presses);
    }
}

bool hs_presses_pausing(const hs_presses *presses) { return waits(presses, HS_BUTTON_PAUSE, 0); }
