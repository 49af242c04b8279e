/* What may be heard. Less takes effect at once; more waits for the light and the chime. */
#include "hs_core.h"

enum { DRIFT_MS = 1500 }; /* A briefing rounds to a second, which must not make the countdown stutter. */

static hs_mode mode_under(const hs_rule *rule) {
    if (!rule->paused || rule->mode == HS_MODE_OFF) {
        return rule->mode;
    }
    return rule->keeps_safety ? HS_MODE_SAFETY_ONLY : HS_MODE_OFF;
}

bool hs_orders_paused(const hs_sentinel *sentinel) {
    return sentinel->orders.rule.paused || hs_presses_pausing(&sentinel->presses);
}

hs_mode hs_orders_wanted(const hs_sentinel *sentinel) {
    const hs_orders *orders = &sentinel->orders;
    if (orders->muted || hs_presses_pausing(&sentinel->presses)) {
        return HS_MODE_OFF;
    }
    /* Old orders let listening go on through an outage, but never begin or grow. */
    hs_mode mode = mode_under(&orders->rule);
    return orders->current || mode < orders->allowed ? mode : orders->allowed;
}

static bool stops(const hs_rule *rule) { return rule->paused || rule->mode == HS_MODE_OFF; }

static void take_orders(hs_sentinel *sentinel, const hs_briefing *briefing) {
    hs_orders *orders = &sentinel->orders;
    bool revised = briefing->revision != orders->revision;
    if (revised) {
        orders->revision = briefing->revision;
        hs_uplink_ask(&sentinel->uplink, true);
    }
    if (revised && briefing->discard) {
        orders->allowed = HS_MODE_OFF;
    }
    if ((revised && briefing->discard) || (stops(&briefing->rule) && (revised || !stops(&orders->rule)))) {
        hs_hearing_discard(sentinel);
    }
    if (briefing->rule.paused && !orders->rule.paused) {
        hs_sound_cut(sentinel);
    }
    hs_time ends = sentinel->now + (hs_time)briefing->seconds_left * 1000;
    if (revised || hs_max(ends - orders->pause_ends, orders->pause_ends - ends) > DRIFT_MS) {
        orders->pause_ends = ends;
    }
    orders->rule = briefing->rule;
    orders->known = true;
}

static void take_chime(hs_sentinel *sentinel, const hs_briefing *briefing) {
    if (!briefing->chime_number || briefing->chime_number == sentinel->orders.chime_number) {
        return;
    }
    bool known = briefing->chime >= HS_CHIME_PAUSED && briefing->chime <= HS_CHIME_RESUMED;
    /* With no room for it, it is not echoed, and so the engine offers it again. */
    if (!known || hs_speaker_offer(sentinel, (hs_chime)briefing->chime)) {
        sentinel->orders.chime_number = briefing->chime_number;
        hs_uplink_ask(&sentinel->uplink, true);
    }
}

void hs_orders_obey(hs_sentinel *sentinel, const hs_briefing *briefing, uint64_t counter) {
    hs_orders *orders = &sentinel->orders;
    if (counter < orders->fresh_counter) {
        return;
    }
    orders->fresh_counter = counter + 1;
    orders->briefed = true;
    orders->current = briefing->ordered && sentinel->uplink.connected;
    hs_uplink_briefed(&sentinel->uplink);
    hs_presses_answer(&sentinel->presses, briefing->press_number);
    if (briefing->ordered) {
        take_orders(sentinel, briefing);
    }
    take_chime(sentinel, briefing);
}

/* A pause may have begun unheard, so nothing is sent until the orders come afresh. */
void hs_orders_doubt(hs_sentinel *sentinel, bool new_session) {
    sentinel->orders.current = sentinel->orders.briefed = false;
    if (new_session) {
        sentinel->orders.fresh_counter = 0;
    }
}

void hs_orders_lower(hs_sentinel *sentinel) {
    hs_orders *orders = &sentinel->orders;
    hs_mode wanted = hs_orders_wanted(sentinel);
    if (wanted > orders->allowed) {
        return;
    }
    if (orders->rising) {
        orders->rising = false;
        hs_speaker_withdraw(sentinel, HS_CHIME_RESUMED);
    }
    orders->allowed = wanted;
}

void hs_orders_raise(hs_sentinel *sentinel) {
    hs_orders *orders = &sentinel->orders;
    hs_mode wanted = hs_orders_wanted(sentinel);
    if (wanted <= orders->allowed) {
        return;
    }
    if (!orders->rising) {
        orders->rising = true;
        hs_speaker_chime(sentinel, HS_CHIME_RESUMED);
    }
    if (!hs_speaker_chiming(sentinel)) {
        orders->rising = false;
        orders->allowed = wanted;
        hs_trigger_take_level(&sentinel->hearing.trigger); /* What was measured under the lower mode stays here. */
        hs_uplink_ask(&sentinel->uplink, true);
    }
}
