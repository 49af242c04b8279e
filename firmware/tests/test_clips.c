#include "rig.h"

static uint64_t clip_of(const message *piece) { return field(piece, 14, 4); }
static uint64_t index_of(const message *piece) { return field(piece, 18, 2); }
static uint64_t start_of(const message *piece) { return field(piece, 2, 8) - field(piece, 10, 4); }
static hs_health health(void) { return hs_get_health(rig.sentinel); }

TEST(a_remark_has_a_pre_roll_and_a_hangover) {
    listen(0);
    remark(1300);
    CHECK(start_of(nth(PIECE, 0)) >= 2000 - 480 && start_of(nth(PIECE, 0)) <= 2000 - 400);
    uint64_t end = start_of(last(PIECE)) + 30 * count(PIECE);
    CHECK(end >= 3300 + 660 && end <= 3300 + 750 && field(last(PIECE), 1, 1) == 1);
    CHECK(index_of(last(PIECE)) + 1 == count(PIECE) && !health().waiting_ms);
}

TEST(unbroken_speech_passes_through_the_small_ring_in_bounded_clips) {
    listen(0);
    remark(65000);
    CHECK(clip_of(last(PIECE)) == 4 && !health().lost_ms && !health().waiting_ms);
    CHECK(start_of(nth(PIECE, 0)) + 30 * (count(PIECE) - 1) == start_of(last(PIECE)) + 30 * index_of(last(PIECE)));
}

TEST(a_fan_costs_one_short_clip_and_zeros_cost_none) {
    listen(0);
    rig.syllables = false;
    rig.loudness = 1000;
    run(20000);
    CHECK(rig.clip == 1 && rig.clip_whole && count(PIECE) < 7000 / 30);
    for (int i = 0; i < 3; i++) {
        rig.loudness = 0;
        run(7010);
        rig.loudness = 1000;
        run(1010);
    }
    CHECK(rig.clip == 1);
}

TEST(full_scale_samples_do_not_overflow) {
    int16_t block[FRAME];
    listen(0);
    for (size_t i = 0; i < FRAME; i++) {
        block[i] = i % 2 ? INT16_MAX : INT16_MIN;
    }
    hs_hear(rig.sentinel, block, FRAME, 0);
    hs_hear(rig.sentinel, block, FRAME, 0);
    CHECK(health().waiting_ms);
}

TEST(a_clip_ends_when_the_microphone_stops_or_something_else_plays) {
    for (int cause = 0; cause < 2; cause++) {
        listen(0);
        rig.loudness = LOUD;
        run(200);
        rig.loudness = cause ? LOUD : -1;
        hs_other_sound(rig.sentinel, cause);
        run(2500);
        CHECK(rig.clip == 1 && rig.clip_whole && !health().waiting_ms);
    }
    hs_other_sound(rig.sentinel, false);
    run(250);
    rig.loudness = HISS;
    run(1000);
    CHECK(rig.clip == 1);
}

TEST(no_more_than_a_window_is_sent_ahead_and_it_is_paced) {
    listen(0);
    rig.acknowledges = false;
    hs_connected(rig.sentinel, false);
    remark(800);
    hs_connected(rig.sentinel, true);
    rig.briefs = false;
    run(400);
    CHECK(!count(PIECE));
    rig.briefs = true;
    run(400);
    CHECK(count(PIECE) == 32 && nth(PIECE, 8)->at > nth(PIECE, 7)->at);
}

TEST(a_piece_is_sent_again_after_500_ms_or_100_if_overtaken) {
    listen(0);
    rig.acknowledges = false;
    hs_connected(rig.sentinel, false);
    rig.loudness = LOUD;
    run(100);
    rig.loudness = HISS;
    hs_flush(rig.sentinel);
    uint16_t pieces = (uint16_t)(health().waiting_ms / 30);
    hs_connected(rig.sentinel, true);
    run(50);
    receipt(0, 1, (uint16_t)(pieces - 3), 2);
    forget();
    run(150);
    CHECK(count(PIECE) == 1 && index_of(last(PIECE)) == pieces - 3U);
    receipt(0, 1, (uint16_t)(pieces - 1), 0);
    run(400);
    CHECK(count(PIECE) == 2 && index_of(last(PIECE)) == pieces - 1U);

    receipt(0, 1, pieces, 0); /* Whole, but not yet safe */
    forget();
    run(3000);
    CHECK(count(PIECE) == 3 && field(last(PIECE), 1, 1) == 1);
    receipt(0, 1, 0, 0); /* The engine restarted. */
    forget();
    run(50);
    CHECK(index_of(nth(PIECE, 0)) == 0 && !health().lost_ms);
}

TEST(an_overtaken_receipt_is_ignored) {
    listen(0);
    rig.loudness = LOUD;
    run(4000);
    rig.counter += 1;
    receipt(0, 1, (uint16_t)rig.clip_pieces, 0);
    rig.counter -= 2;
    receipt(0, 1, 0, 0);
    CHECK(!health().lost_ms);
    rig.counter += 1;
    receipt(0, 1, 0, 0); /* Now it asks for what was freed. */
    CHECK(health().lost_ms > 4000 && !health().waiting_ms);
}

TEST(a_full_network_queue_delays_pieces_and_loses_none) {
    listen(0);
    rig.jammed = true;
    remark(300);
    rig.jammed = false;
    run(100);
    CHECK(rig.clip_whole && count(PIECE) == rig.clip_pieces && !health().lost_ms);
}

TEST(an_outage_within_the_ring_loses_nothing_and_keeps_true_times) {
    boot(0, 0, hs_memory_for(10000));
    hs_connected(rig.sentinel, true);
    run(2000);
    hs_connected(rig.sentinel, false);
    for (int i = 0; i < 5; i++) {
        remark(300);
        run(800);
    }
    hs_connected(rig.sentinel, true);
    run(100);
    CHECK(clip_of(last(PIECE)) <= 4 && start_of(nth(PIECE, 0)) < 2000);
    for (uint32_t clip = 5; clip > 1; clip--) {
        receipt(1, clip, 0, 0);
    }
    receipt(1, 1, 0, 0);
    CHECK(!health().waiting_ms && !health().lost_ms);
}

TEST(a_longer_outage_gives_up_the_oldest_and_says_how_much) {
    listen(0);
    hs_connected(rig.sentinel, false);
    remark(300);
    uint32_t first = health().waiting_ms;
    run(1000);
    remark(300);
    hs_connected(rig.sentinel, true);
    run(1000);
    CHECK(clip_of(nth(PIECE, 0)) == 2 && rig.clip_whole && field(last(STATUS), 11, 4) == first);
}

TEST(a_refused_clip_is_lost) {
    listen(0);
    rig.acknowledges = false;
    remark(300);
    uint32_t length = health().waiting_ms;
    receipt(2, 7, 0, 0);
    receipt(2, 1, 0, 0);
    CHECK(health().lost_ms == length && !health().waiting_ms);
}
