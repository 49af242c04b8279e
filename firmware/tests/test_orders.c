#include <string.h>

#include "rig.h"

static bool hears(void) {
    forget();
    remark(300);
    return count(PIECE) > 0;
}

static uint32_t waiting_ms(void) { return hs_get_health(rig.sentinel).waiting_ms; }

TEST(nothing_is_captured_until_there_are_orders) {
    boot(0, 0, 0);
    rig.flags = 0;
    CHECK(!hears());
    hs_connected(rig.sentinel, true);
    CHECK(!hears() && !waiting_ms() && rig.state.light == HS_LIGHT_OFFLINE && rig.state.online);
    order(0, FULL);
    run(1000);
    CHECK(!count(PIECE) && hears());
}

TEST(the_light_and_the_whole_chime_come_before_listening) {
    boot(SPEAKER, 400, 0);
    rig.loudness = LOUD;
    rig.syllables = false;
    hs_connected(rig.sentinel, true);
    while (!rig.played) {
        run(STEP_MS);
    }
    uint64_t heard_out = rig.now + 450 + 400;
    CHECK(rig.state.light == HS_LIGHT_LISTENING && !hs_wants_microphone(rig.sentinel));
    run(2000);
    CHECK(rig.played == 3 * CHIME_SAMPLES_A_NOTE);
    CHECK(field(nth(PIECE, 0), 2, 8) - field(nth(PIECE, 0), 10, 4) >= heard_out + 300);
}

TEST(what_a_board_buffered_before_the_light_is_dropped) {
    int16_t early[16000];
    for (size_t i = 0; i < 16000; i++) {
        early[i] = (int16_t)(i % 2 ? 9999 : -9999);
    }
    listen(0);
    order(PAUSED, FULL);
    run(2000);
    order(0, FULL);
    hs_hear(rig.sentinel, early, 16000, 0);
    run(500);
    hs_hear(rig.sentinel, early, 16000, 500);
    memset(early + 8000, 0, sizeof early / 2);
    hs_hear(rig.sentinel, early, 16000, 0); /* Only its silent half is from after the light. */
    CHECK(!waiting_ms() && !count(PIECE));
}

TEST(a_broken_speaker_delays_listening_but_does_not_prevent_it) {
    boot(SPEAKER, 0, 0);
    rig.broken = true;
    hs_connected(rig.sentinel, true);
    CHECK(!hears());
    run(3000);
    CHECK(hears());
}

TEST(the_chime_waits_for_a_speaker_that_something_else_holds) {
    listen(SPEAKER);
    hs_other_sound(rig.sentinel, rig.broken = true);
    order(DISCARD, FULL);
    run(8990);
    hs_other_sound(rig.sentinel, rig.broken = false);
    run(1000);
    CHECK(rig.played == 3 * CHIME_SAMPLES_A_NOTE && hears());
}

TEST(each_order_has_its_light_and_hears_only_what_it_should) {
    const uint8_t cases[][4] = {
        {0, SAFETY_ONLY, HS_LIGHT_SAFETY_ONLY, true},
        {0, OFF, HS_LIGHT_OFF, false},
        {0, 3, HS_LIGHT_OFF, false},
        {PAUSED, FULL, HS_LIGHT_PAUSED, false},
        {PAUSED | KEEPS_SAFETY, FULL, HS_LIGHT_SAFETY_PAUSE, true},
        {PAUSED | KEEPS_SAFETY, OFF, HS_LIGHT_PAUSED, false},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        listen(SPEAKER);
        order(cases[i][0], cases[i][1]);
        CHECK(rig.state.light == cases[i][2] && hears() == cases[i][3] && !rig.played);
        CHECK(field(last(STATUS), 15, 4) == rig.revision && (int8_t)field(last(STATUS), 10, 1) == -128);
        order(0, FULL);
        run(1000);
        CHECK(rig.played == 3 * CHIME_SAMPLES_A_NOTE && hears());
    }
}

TEST(a_pause_or_a_discard_drops_what_waits_and_that_is_no_loss) {
    const uint8_t orders[][2] = {{PAUSED, FULL}, {PAUSED | KEEPS_SAFETY, FULL}, {DISCARD, FULL}, {0, OFF}};
    for (size_t i = 0; i < 8; i++) {
        listen(0);
        rig.acknowledges = false;
        remark(300);
        hs_mute(rig.sentinel, i >= 4);
        CHECK(waiting_ms());
        order(orders[i % 4][0], orders[i % 4][1]);
        CHECK(!waiting_ms() && !hs_get_health(rig.sentinel).lost_ms);
    }
}

TEST(a_countdown_runs_out_but_only_the_engine_ends_a_pause) {
    listen(0);
    rig.seconds_left = 3;
    order(PAUSED, FULL);
    hs_connected(rig.sentinel, false);
    run(1500);
    CHECK(rig.state.seconds_left == 2);
    run(5000);
    CHECK(rig.state.seconds_left == 0 && rig.state.light == HS_LIGHT_PAUSED && !hears() && !waiting_ms());
}

TEST(an_overtaken_briefing_does_not_undo_a_pause) {
    listen(0);
    rig.counter += 1;
    order(PAUSED, FULL);
    rig.counter -= 2;
    order(0, FULL);
    CHECK(rig.state.light == HS_LIGHT_PAUSED);
}

TEST(a_pause_during_the_chime_stops_it_and_the_next_resume_chimes_in_full) {
    listen(SPEAKER);
    order(DISCARD, FULL);
    run(100);
    order(PAUSED, FULL);
    run(1000);
    CHECK(rig.played < 2 * CHIME_SAMPLES_A_NOTE && !hears());
    order(0, FULL);
    run(1000);
    CHECK(rig.played == 3 * CHIME_SAMPLES_A_NOTE);
}

TEST(mute_wins_over_orders_and_holds_back_earlier_clips) {
    listen(SPEAKER);
    rig.loudness = LOUD;
    run(200);
    hs_mute(rig.sentinel, true);
    order(0, FULL);
    CHECK(!hears() && rig.state.light == HS_LIGHT_MUTED && field(last(STATUS), 1, 1) == 8 && waiting_ms());
    hs_mute(rig.sentinel, false);
    run(2000);
    CHECK(rig.played == 3 * CHIME_SAMPLES_A_NOTE && rig.clip == 1 && rig.clip_whole && !waiting_ms());
}

TEST(a_pressed_pause_holds_with_the_engine_away_and_across_a_reboot) {
    listen(0);
    hs_connected(rig.sentinel, false);
    remark(300);
    hs_press(rig.sentinel, HS_BUTTON_PAUSE);
    CHECK(rig.state.light == HS_LIGHT_PAUSED && !waiting_ms());
    reboot();
    rig.answers_presses = false;
    hs_connected(rig.sentinel, true);
    CHECK(!hears() && rig.state.light == HS_LIGHT_PAUSED && field(last(STATUS), 27, 1) == HS_BUTTON_PAUSE);
    rig.press_number = 1;
    order(PAUSED, FULL);
    CHECK(!hs_get_health(rig.sentinel).presses && rig.state.light == HS_LIGHT_PAUSED);
}

TEST(orders_outlast_a_reboot_but_never_let_it_listen) {
    const uint8_t cases[][3] = {{PAUSED, FULL, HS_LIGHT_PAUSED},
                                {PAUSED | KEEPS_SAFETY, FULL, HS_LIGHT_PAUSED},
                                {0, OFF, HS_LIGHT_OFF},
                                {0, FULL, HS_LIGHT_OFFLINE}};
    for (size_t i = 0; i < 4; i++) {
        listen(0);
        order(cases[i][0], cases[i][1]);
        reboot();
        CHECK(!hears() && !waiting_ms() && rig.state.light == cases[i][2]);
        hs_connected(rig.sentinel, true);
        run(11000);
        CHECK(!rig.saves); /* Flash wears. */
    }
}

TEST(nothing_in_flash_lets_it_listen) {
    listen(0);
    rig.loudness = -1;
    uint8_t sound_record[HS_SAVED_BYTES];
    memcpy(sound_record, rig.saved, sizeof sound_record);
    for (unsigned change = 0; change < 256 * 4; change++) {
        memcpy(rig.saved, sound_record, sizeof sound_record);
        rig.saved[change / 256] = (uint8_t)change;
        reboot();
        run(STEP_MS);
        CHECK(rig.state.light <= HS_LIGHT_PAUSED && !hs_wants_microphone(rig.sentinel));
    }
}

TEST(presses_go_in_order_and_stale_resumes_and_calls_are_dropped) {
    listen(0);
    hs_connected(rig.sentinel, false);
    for (int i = 0; i < 20; i++) {
        CHECK(hs_press(rig.sentinel, i % 2 ? HS_BUTTON_RESUME : HS_BUTTON_CALL) == (i < 8));
    }
    for (int i = 0; i < 20; i++) {
        CHECK(hs_press(rig.sentinel, i % 2 ? HS_BUTTON_PAUSE : HS_BUTTON_HELP));
    }
    run(10000);
    hs_connected(rig.sentinel, true);
    run(1000);
    CHECK(field(nth(STATUS, 0), 23, 5) == (9 | (uint64_t)HS_BUTTON_HELP << 32));
    CHECK(field(nth(STATUS, 1), 23, 5) == (10 | (uint64_t)HS_BUTTON_PAUSE << 32));
    CHECK(!hs_get_health(rig.sentinel).presses);
}

TEST(each_chime_is_played_once_and_an_unknown_one_is_only_echoed) {
    listen(SPEAKER);
    rig.chime = 3;
    for (rig.chime_number = 1; rig.chime_number <= 9; rig.chime_number++) {
        rig.chime = rig.chime_number == 9 ? 5 : 3;
        do {
            brief();
            run(STEP_MS);
        } while (field(last(STATUS), 19, 4) != rig.chime_number);
    }
    rig.chime_number = 0;
    run(2000);
    CHECK(rig.played == 8 * CHIME_SAMPLES_A_NOTE);
}
