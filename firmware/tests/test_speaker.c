#include "rig.h"

enum { UNDER_WAY = 0, PLAYED = 1, CUT = 2, ENDED = 0, RINGING = 1, OPENING = 2, OPEN = 3 };

static bool says(uint8_t type, uint8_t state, uint32_t number) {
    return count(type) && field(last(type), 1, 5) == (state | (uint64_t)number << 8);
}

static void begin_sound(uint32_t stream) {
    for (uint16_t index = 0; index < 16; index++) {
        sound(stream, index, false, 1000, FRAME);
    }
}

/* As the engine does, repeats what it wants of call 7. */
static void keep_calling(uint8_t state, uint64_t ms) {
    for (; ms >= 250; ms -= 250) {
        call(state, 7);
        run(250);
    }
}

static void open_call(uint32_t abilities) {
    listen(abilities);
    keep_calling(OPENING, 500);
    CHECK(says(CALLING, OPEN, 7));
    call(OPENING, 7);
    forget();
}

static bool played_frames(const char *values) {
    size_t at = 0;
    for (; values[at / FRAME] && at < rig.played && rig_played[at] == values[at / FRAME] - '0'; at++) {
    }
    return at == rig.played && !values[at / FRAME];
}

TEST(a_sound_plays_in_order_once_four_pieces_are_held) {
    listen(SPEAKER);
    const uint16_t indices[] = {2, 0, 0, 1, 5, 16};
    for (size_t i = 0; i < 6; i++) {
        sound(9, indices[i], indices[i] == 5, (int16_t)(indices[i] + 1), FRAME);
    }
    run(200);
    CHECK(!rig.played && field(last(PLAYING), 6, 2) == 0 && field(last(PLAYING), 8, 2) == 0x27);
    sound(9, 3, false, 4, FRAME);
    run(1500);
    CHECK(played_frames("1234") && says(PLAYING, UNDER_WAY, 9));
    sound(9, 4, false, 5, FRAME);
    run(100);
    CHECK(played_frames("123456") && says(PLAYING, PLAYED, 9) && field(last(PLAYING), 6, 2) == 6);
    forget();
    sound(9, 0, false, 1, FRAME);
    run(200);
    CHECK(!rig.played && says(PLAYING, PLAYED, 9));
}

TEST(a_sound_may_be_very_short_or_end_with_an_empty_piece) {
    listen(SPEAKER);
    sound(1, 0, true, 1, 7);
    run(50);
    CHECK(rig.played == 7 && says(PLAYING, PLAYED, 1));
    sound(2, 0, false, 1, FRAME);
    sound(2, 1, true, 0, 0);
    run(100);
    CHECK(rig.played == 7 + FRAME && says(PLAYING, PLAYED, 2));
}

TEST(a_sound_keeps_to_the_clock_and_is_cut_after_2_s_of_waiting) {
    listen(SPEAKER);
    begin_sound(9);
    run(100);
    CHECK(rig.played == (90 + 120) * 16);
    run(2300);
    CHECK(says(PLAYING, UNDER_WAY, 9));
    run(200);
    CHECK(says(PLAYING, CUT, 9) && !hs_wants_speaker(rig.sentinel));
}

TEST(a_second_sound_is_refused_and_so_is_any_without_a_speaker) {
    listen(SPEAKER);
    begin_sound(1);
    sound(2, 0, true, 1, 1);
    CHECK(says(PLAYING, CUT, 2));
    listen(0);
    sound(3, 0, true, 1, 1);
    CHECK(says(PLAYING, CUT, 3));
}

TEST(a_hush_ends_a_sound_even_before_it_begins) {
    listen(SPEAKER);
    tell((const uint8_t[]){0x91, 9, 0, 0, 0}, 5);
    begin_sound(9);
    run(200);
    CHECK(!rig.played && says(PLAYING, CUT, 9));
}

TEST(a_pause_cuts_a_sound_but_one_may_play_during_it) {
    listen(SPEAKER);
    begin_sound(1);
    order(PAUSED, FULL);
    CHECK(says(PLAYING, CUT, 1));
    sound(2, 0, true, 3, FRAME);
    order(PAUSED, FULL);
    run(100);
    CHECK(played_frames("3") && says(PLAYING, PLAYED, 2));
}

TEST(its_own_speaker_makes_no_clip_and_leaves_the_floor_alone) {
    listen(SPEAKER | HS_FULL_DUPLEX);
    rig.syllables = false;
    rig.loudness = LOUD;
    for (uint16_t index = 0; index < 250; index++) {
        sound(9, index, index == 249, 1000, FRAME);
        run(30);
    }
    run(300);
    rig.loudness = HISS;
    run(300);
    CHECK(says(PLAYING, PLAYED, 9) && !count(PIECE));
    rig.loudness = 8 * HISS;
    run(200);
    CHECK(count(PIECE));
}

TEST(ringing_chimes_every_3_s_and_sends_no_talk) {
    listen(SPEAKER);
    keep_calling(RINGING, 7000);
    CHECK(rig.state.light == HS_LIGHT_RINGING && says(CALLING, RINGING, 7) && !count(TALK));
    CHECK(rig.played == 3 * 4 * CHIME_SAMPLES_A_NOTE);
    hs_press(rig.sentinel, HS_BUTTON_CALL);
    keep_calling(RINGING, 500);
    CHECK(!count(TALK)); /* The engine opens it, not the press. */
}

TEST(talk_follows_the_light_and_the_chime_and_makes_no_clip) {
    listen(SPEAKER);
    begin_sound(9);
    call(OPENING, 7);
    CHECK(rig.state.light == HS_LIGHT_IN_CALL && says(CALLING, OPENING, 7) && says(PLAYING, CUT, 9));
    rig.loudness = LOUD;
    keep_calling(OPENING, 1500);
    CHECK(rig.played == 2 * CHIME_SAMPLES_A_NOTE && nth(TALK, 0)->at >= 2000 + 300 + 30 && !count(PIECE));
    CHECK(count(TALK) > 35 && field(last(TALK), 5, 4) == count(TALK) - 1);
    call(RINGING, 7);
    CHECK(says(CALLING, OPEN, 7));
    call(OPENING, 8);
    sound(10, 0, true, 1, 1);
    CHECK(says(CALLING, ENDED, 8) && says(PLAYING, CUT, 10) && rig.state.light == HS_LIGHT_IN_CALL);
}

static void upset(int how) {
    switch (how) {
    case 0: order(PAUSED, FULL); break;
    case 1: order(PAUSED | KEEPS_SAFETY, FULL); break;
    case 2: order(0, OFF); break;
    case 3: hs_mute(rig.sentinel, true); break;
    case 4: hs_press(rig.sentinel, HS_BUTTON_PAUSE); break;
    case 5: hs_connected(rig.sentinel, false); break;
    case 6: hs_press(rig.sentinel, HS_BUTTON_CALL); break;
    case 7: call(9, 7); break;
    case 8: /* A new session */
        rig.briefs = false;
        for (rig.hellos = 0; !rig.hellos; run(STEP_MS)) {
            call(OPENING, 7);
        }
        rig.briefs = true;
        break;
    default: run(2000); break;
    }
}

TEST(whatever_ends_a_call_ends_it_at_once_and_for_good) {
    for (int how = 0; how < 10; how++) {
        open_call(SPEAKER);
        upset(how);
        forget();
        CHECK(rig.state.light != HS_LIGHT_IN_CALL);
        hs_mute(rig.sentinel, false);
        hs_connected(rig.sentinel, true);
        order(0, FULL);
        keep_calling(OPENING, 1500);
        CHECK(!count(TALK) && says(CALLING, ENDED, 7) && rig.played >= CHIME_SAMPLES_A_NOTE);
    }
}

TEST(a_call_is_refused_where_it_would_be_ended) {
    for (int how = 0; how < 7; how++) {
        listen(how < 6 ? SPEAKER : HS_PLAYS);
        rig.answers_presses = false;
        upset(how);
        keep_calling(OPENING, 1000);
        CHECK(!count(TALK) && !rig.played && rig.state.light != HS_LIGHT_IN_CALL);
    }
}

TEST(a_call_does_not_open_if_its_chime_cannot_be_played) {
    listen(SPEAKER);
    rig.broken = true;
    keep_calling(OPENING, 8000);
    CHECK(!count(TALK) && says(CALLING, ENDED, 7));
}

TEST(an_overtaken_call_is_ignored) {
    listen(SPEAKER);
    rig.counter += 1;
    call(RINGING, 7);
    rig.counter -= 2;
    call(OPENING, 7);
    CHECK(rig.state.light == HS_LIGHT_RINGING);
}

TEST(talk_is_put_in_order_with_silence_for_gaps_and_nothing_late) {
    open_call(SPEAKER);
    const uint32_t sequences[] = {2, 1, 3, 5, 6, 7, 4, 8};
    for (size_t i = 0; i < 8; i++) {
        talk(7, sequences[i], (int16_t)sequences[i]);
        talk(8, 9, 9);
        run(30);
    }
    run(200);
    CHECK(played_frames("12305678"));
}

TEST(talk_skips_ahead_when_more_than_five_frames_wait) {
    open_call(SPEAKER);
    for (uint32_t sequence = 1; sequence <= 9; sequence++) {
        talk(7, UINT32_MAX - 9 + sequence, (int16_t)sequence);
    }
    run(300);
    CHECK(played_frames("56789"));
}

TEST(only_a_full_duplex_board_talks_while_it_plays) {
    for (uint32_t duplex = 0; duplex <= HS_FULL_DUPLEX; duplex += HS_FULL_DUPLEX) {
        open_call(SPEAKER | duplex);
        for (uint32_t sequence = 0; sequence < 20; sequence++) {
            talk(7, sequence, 1);
            run(30);
        }
        CHECK(count(TALK) == (duplex ? 20 : 0));
        run(300);
        CHECK(rig.played == 20 * FRAME && field(last(TALK), 5, 4) >= 34); /* It counts frames that were not sent. */
    }
}
