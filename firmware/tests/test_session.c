#include <string.h>

#include "rig.h"

static const uint8_t GREEN[] = {0x93, 1, 1, 1, 1}, AMBER[] = {0x93, 2, 2, 2, 2};
static uint8_t packet[2 * HS_LONGEST_PACKET], held[HS_LONGEST_PACKET];

TEST(no_random_bytes_are_drawn_before_the_broker_is_there) {
    boot(0, 0, 0);
    run(1000);
    CHECK(!rig.draws && !rig.hellos && rig.state.light == HS_LIGHT_OFFLINE && !rig.state.online);
}

TEST(hellos_back_off_and_change_their_key_every_30_s) {
    boot(0, 0, 0);
    rig.welcomes = false;
    rig.loudness = -1;
    hs_connected(rig.sentinel, true);
    run(600);
    CHECK(rig.hellos == 3);
    memcpy(held, rig.hello, sizeof rig.hello);
    run(29000);
    CHECK(rig.hellos < 15 && !memcmp(held, rig.hello, sizeof rig.hello));
    run(6000);
    CHECK(memcmp(held, rig.hello, sizeof rig.hello));
}

TEST(a_false_welcome_does_not_spoil_the_true_one) {
    boot(0, 0, 0);
    rig.welcomes = false;
    hs_connected(rig.sentinel, true);
    run(100);
    size_t size = make_welcome(packet, 40); /* A later version may say more. */
    for (size_t at = 0; at < size; at += 3) {
        packet[at] ^= 1;
        hs_receive(rig.sentinel, packet, size, false);
        packet[at] ^= 1;
        hs_receive(rig.sentinel, packet, at, false);
    }
    hs_receive(rig.sentinel, (const uint8_t[54]){1, 2}, 54, false); /* A low-order point */
    hs_receive(rig.sentinel, packet, size, true);
    run(100);
    CHECK(!rig.sent);
    hs_receive(rig.sentinel, packet, size, false);
    run(100);
    CHECK(rig.state.light == HS_LIGHT_LISTENING && rig.state.online);
}

TEST(a_replayed_welcome_does_not_restart_the_counters) {
    listen(0);
    hs_receive(rig.sentinel, packet, make_welcome(packet, 4), false);
    remark(300); /* The rig fails on a counter that comes again. */
    CHECK(rig.clip_whole);
}

TEST(changed_retained_and_oversized_packets_do_nothing) {
    listen(HS_HAS_SCREEN);
    size_t size = seal(packet, GREEN, sizeof GREEN);
    for (size_t bit = 0; bit < 8 * size; bit++) {
        packet[bit / 8] ^= (uint8_t)(1 << bit % 8);
        hs_receive(rig.sentinel, packet, size, false);
        packet[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
    hs_receive(rig.sentinel, packet, size, true);
    hs_receive(rig.sentinel, NULL, 0, false);
    tell((const uint8_t[994]){0x93}, 994);
    CHECK(!rig.lamp_changes);
    hs_receive(rig.sentinel, packet, size, false);
    CHECK(rig.lamp_changes == 1);
    tell((const uint8_t[993]){0x93}, 993);
    CHECK(rig.lamp_changes == 2);
}

TEST(a_packet_opens_once_and_at_most_63_behind) {
    listen(HS_HAS_SCREEN);
    size_t size = seal(held, GREEN, sizeof GREEN);
    seal(packet, GREEN, sizeof GREEN);
    rig.counter += 62;
    tell(AMBER, sizeof AMBER);
    hs_receive(rig.sentinel, held, size, false);
    CHECK(rig.lamps.joy == HS_LAMP_AMBER);
    hs_receive(rig.sentinel, packet, size, false);
    CHECK(rig.lamps.joy == HS_LAMP_GREEN);
    tell(AMBER, sizeof AMBER);
    rig.counter -= 1;
    tell(GREEN, sizeof GREEN);
    CHECK(rig.lamps.joy == HS_LAMP_AMBER);
}

TEST(a_status_goes_every_5_s_and_knocks_bring_one_in_250_ms_at_most) {
    listen(0);
    run(20000);
    CHECK(count(STATUS) == 4 && field(last(STATUS), 1, 1) == 1);
    CHECK((int8_t)field(last(STATUS), 10, 1) == -66); /* Uniform noise of 30 in 32,768 */
    forget();
    for (int i = 0; i < 100; i++) {
        hs_receive(rig.sentinel, (const uint8_t[]){1, 4}, 2, false);
        run(STEP_MS);
    }
    CHECK(count(STATUS) == 4);
}

TEST(a_silent_engine_gets_no_pieces_and_then_a_new_session) {
    listen(0);
    rig.briefs = rig.welcomes = false;
    run(7000);
    CHECK(!rig.state.online && rig.state.light == HS_LIGHT_LISTENING && rig.hellos);
    remark(300);
    CHECK(!count(PIECE));
    rig.in_session = false;
    rig.briefs = rig.welcomes = true;
    run(6000);
    CHECK(rig.state.online && rig.clip_whole && !hs_get_health(rig.sentinel).waiting_ms);
}

TEST(a_new_session_cuts_a_sound_and_counts_receipts_afresh) {
    listen(SPEAKER);
    rig.acknowledges = rig.briefs = rig.welcomes = false;
    remark(300);
    rig.counter += 1000;
    receipt(0, 1, 1, 0);
    run(7000);
    sound(9, 0, false, 1, FRAME);
    hs_receive(rig.sentinel, packet, make_welcome(packet, 4), false);
    CHECK(field(last(PLAYING), 1, 1) == 2);
    brief();
    receipt(0, 1, 20, 0);
    forget();
    run(50);
    CHECK(field(nth(PIECE, 0), 18, 2) == 20);
}

TEST(a_microphone_that_gives_zeros_or_nothing_is_deaf_after_two_minutes) {
    for (int loudness = -1; loudness <= 0; loudness++) {
        listen(0);
        rig.loudness = loudness;
        run(119000);
        CHECK(!hs_get_health(rig.sentinel).deaf);
        run(7000);
        CHECK(field(last(STATUS), 1, 1) == 3 && (int8_t)field(last(STATUS), 10, 1) == -128);
        rig.loudness = HISS;
        run(5000);
        CHECK(field(last(STATUS), 1, 1) == 1);
    }
}

static void notify(uint8_t number, uint8_t seconds, const char *text) {
    uint8_t body[300] = {0x92, number, 0, 0, 0, seconds, 0, (uint8_t)strlen(text)};
    memcpy(body + 8, text, body[7]);
    tell(body, 8U + body[7]);
}

TEST(a_notice_is_shown_once_and_cleared_in_time) {
    listen(HS_HAS_SCREEN);
    notify(1, 2, "Tea \xe2\x98\x95 \xf0\x9f\x8d\xb0 \xc3\xa9");
    notify(1, 2, "Again");
    run(1900);
    CHECK(rig.notices == 1 && !strncmp(rig.notice, "Tea", 3));
    run(200);
    CHECK(rig.notices == 2 && !*rig.notice);
    notify(2, 60, "Lunch");
    notify(3, 0, "");
    CHECK(rig.notices == 4 && !*rig.notice);
}

TEST(a_notice_that_is_not_utf8_is_not_shown) {
    const char *texts[] = {"\x80", "\xc3", "\xc3(", "\xc0\x80", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xf8\x88\x80\x80"};
    listen(HS_HAS_SCREEN);
    for (uint8_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        notify(i, 5, texts[i]);
    }
    CHECK(!rig.notices);
}

TEST(lamps_are_shown_when_they_change_and_an_unknown_colour_is_grey) {
    listen(HS_HAS_SCREEN);
    for (int i = 0; i < 3; i++) {
        tell((const uint8_t[]){0x93, 1, 2, 0, 9}, 5);
    }
    CHECK(rig.lamp_changes == 1 && rig.lamps.warmth == HS_LAMP_GREEN && rig.lamps.joy == HS_LAMP_AMBER);
    CHECK(rig.lamps.withdrawal == HS_LAMP_GREY && rig.lamps.tension == HS_LAMP_GREY);
}
