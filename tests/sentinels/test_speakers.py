import random
import time

import numpy as np
import pytest

from homesense.domain.audio import to_pcm
from homesense.domain.house import Mode
from homesense.sentinels import topics
from homesense.sentinels.duty import Light
from homesense.sentinels.fittings import Fittings
from homesense.sentinels.handset import Handset
from homesense.sentinels.live import Ability, Call, Colour, Lamps, Notice, Progress, Sound, Stage, Talk, shortened
from homesense.sentinels.messages import Button, Chime, Orders
from homesense.sentinels.player import Player
from homesense.sentinels.sounding import Ending, Sounding
from tests.sentinels.house import FULL, KITCHEN, PATIENCE, PAUSED, hiss, remark, talk, until

FRAME = to_pcm(talk(0.03))


class Kitchen:
    """A sentinel with a speaker and a screen, and what each end saw."""

    def __init__(self, house):
        self.engine = house.engine()
        self.speakers = self.engine.hub.speakers
        self.frames, self.shown, self.lights, self.stages, self.talk = [], [], [], [], []
        self.speakers.calling.connect(lambda _, calling: self.stages.append(calling.stage))
        self.speakers.talked.connect(lambda _, frame: self.talk.append(frame))
        fittings = Fittings(lambda samples: self.frames.append(to_pcm(samples)), self.shown.append)
        self.device = house.device(fittings=fittings, on_light=self.lights.append)
        until(lambda: self.engine.hub.hearing(KITCHEN.id))
        self.frames.clear()

    def ask(self, stage, answer, call=7):
        self.speakers.call(KITCHEN.id, Call(call, stage))
        until(lambda: self.stages[-1:] == [answer])

    @property
    def played(self):
        return b"".join(frame for frame in list(self.frames) if any(frame))


@pytest.fixture
def kitchen(house):
    return Kitchen(house)


def test_a_sound_is_played_whole_and_is_not_heard_back(kitchen):
    sound = talk(1.2)
    ending = kitchen.speakers.play(KITCHEN.id, sound)
    until(lambda: len(kitchen.played) > 9600)
    kitchen.device.hear(talk(0.3))
    assert kitchen.speakers.play(KITCHEN.id, sound).result(PATIENCE) is Ending.UNHEARD, "one at a time"
    assert ending.result(PATIENCE) is Ending.PLAYED
    until(lambda: kitchen.played == to_pcm(sound))
    assert kitchen.device.flush(PATIENCE)
    assert kitchen.engine.clips == []


@pytest.mark.parametrize("loss", [0.0, 0.1, 0.3])
def test_a_sound_survives_loss_and_disorder(loss):
    pcm, dice, up, down, played = to_pcm(talk(6.01)), random.Random(1), [], [], []
    sounding, player = Sounding(5, pcm, 0), Player(up.append)
    for step in range(2000):
        now = step * 0.03
        down += [] if sounding.over else sounding.due(now)
        dice.shuffle(down)
        while down:
            if (piece := down.pop()) and dice.random() >= loss:
                player.take(piece, now, welcome=True)
        played.append(player.frame(now) or b"")
        player.tick(now)
        while up:
            if (playing := up.pop(0)) and dice.random() >= loss:
                sounding.hear(playing, step, now)
    assert sounding.ending.result(0) is Ending.PLAYED
    assert b"".join(frame for frame in played if any(frame)) == pcm


def test_a_starved_sound_is_cut_short_and_never_starts_again():
    said = []
    player = Player(said.append)
    player.take(Sound(5, 0, False, FRAME), 0, welcome=True)
    player.tick(2.1)
    player.take(Sound(5, 1, True, FRAME), 2.2, welcome=True)
    assert [each.progress for each in said] == [Progress.UNDER_WAY, Progress.CUT_SHORT, Progress.CUT_SHORT]
    assert player.frame(2.3) is None


def test_a_hush_and_the_start_of_a_pause_cut_a_sound_short(kitchen):
    ending = kitchen.speakers.play(KITCHEN.id, talk(100))
    until(lambda: kitchen.played)
    ending.cancel()
    until(lambda: kitchen.speakers.play(KITCHEN.id, talk(0.1)).result(PATIENCE) is Ending.PLAYED)
    kitchen.frames.clear()
    ending = kitchen.speakers.play(KITCHEN.id, talk(100))
    until(lambda: len(kitchen.played) > 9600)
    kitchen.engine.hub.order(KITCHEN.id, PAUSED)
    assert ending.result(PATIENCE) is Ending.CUT_SHORT
    assert kitchen.speakers.play(KITCHEN.id, talk(0.1)).result(PATIENCE) is Ending.PLAYED


def test_a_sentinel_with_no_abilities_is_sent_nothing_new(house):
    engine, device = house.engine(), house.device()
    until(lambda: engine.hub.hearing(KITCHEN.id))
    neighbour, speakers = house.neighbour(), engine.hub.speakers
    speakers.lamps = Lamps(*[Colour.GREEN] * 4)
    assert speakers.play(KITCHEN.id, talk(1)).result(0) is Ending.UNHEARD
    speakers.show(KITCHEN.id, "Tea", 5)
    speakers.call(KITCHEN.id, Call(7, Stage.OPENING))
    device.hear(remark())
    until(lambda: engine.clips)
    assert speakers.able(Ability.PLAYS) == {}
    assert {len(packet) for packet in neighbour.on(topics.down(KITCHEN.id))} <= {58, 42}, "briefings and receipts"


def test_a_screen_shows_each_notice_once_and_the_lamps(kitchen):
    kitchen.speakers.lamps = lamps = Lamps(Colour.GREEN, Colour.AMBER, Colour.GREY, Colour.GREEN)
    kitchen.speakers.show(KITCHEN.id, "έ" * 200, 20)
    until(lambda: lamps in kitchen.shown)
    time.sleep(0.6)
    assert [each.text for each in kitchen.shown if isinstance(each, Notice)] == ["έ" * 118 + "…"]
    assert shortened("Tea") == "Tea"


def test_talk_flows_only_after_the_light_and_the_chime_and_makes_no_clip(kitchen):
    kitchen.ask(Stage.RINGING, Stage.RINGING)
    until(lambda: kitchen.played)
    kitchen.device.hear(hiss(0.3))
    assert (kitchen.talk, kitchen.lights[-1]) == ([], Light.LISTENING)
    kitchen.ask(Stage.OPENING, Stage.OPEN)
    assert Stage.OPENING in kitchen.stages
    assert kitchen.lights[-1] is Light.CALL
    kitchen.device.hear(said := talk(0.9))
    until(lambda: b"".join(frame.pcm for frame in kitchen.talk) == to_pcm(said))
    for sequence in range(3):
        kitchen.speakers.talk(KITCHEN.id, Talk(7, sequence, False, FRAME))
    until(lambda: kitchen.played.endswith(FRAME * 3))
    assert kitchen.speakers.play(KITCHEN.id, talk(0.1)).result(PATIENCE) is Ending.UNHEARD
    kitchen.ask(Stage.ENDED, Stage.ENDED)
    until(lambda: kitchen.lights[-1] is Light.LISTENING)
    kitchen.stages.clear()
    kitchen.ask(Stage.OPENING, Stage.ENDED)
    assert kitchen.engine.clips == []


@pytest.mark.parametrize(
    "cause",
    [
        lambda kitchen: kitchen.device.press(Button.CALL),
        lambda kitchen: kitchen.device.press(Button.PAUSE),
        lambda kitchen: kitchen.device.mute(on=True),
        lambda kitchen: kitchen.engine.hub.order(KITCHEN.id, Orders(Mode.FULL, paused=True, keeps_safety=True)),
        lambda kitchen: kitchen.engine.hub.order(KITCHEN.id, Orders(Mode.OFF)),
        lambda kitchen: kitchen.engine.hub.stop(),
    ],
    ids=["call button", "pause button", "mute", "pause that keeps safety", "off", "engine gone"],
)
def test_a_call_and_its_light_end_together(kitchen, cause):
    kitchen.ask(Stage.OPENING, Stage.OPEN)
    cause(kitchen)
    until(lambda: kitchen.lights[-1] is not Light.CALL)
    kitchen.device.hear(hiss(0.3))
    time.sleep(0.1)
    assert kitchen.talk == []


def test_a_call_and_a_sound_that_lie_on_the_broker_are_ignored(house, kitchen):
    neighbour = house.neighbour()
    kitchen.speakers.play(KITCHEN.id, talk(0.1)).result(PATIENCE)
    kitchen.ask(Stage.OPENING, Stage.OPEN)
    kitchen.ask(Stage.ENDED, Stage.ENDED)
    until(lambda: kitchen.frames[-1] == b"")
    kitchen.frames.clear()
    kitchen.lights.clear()
    for packet in neighbour.on(topics.down(KITCHEN.id)):
        neighbour.say(topics.down(KITCHEN.id), packet, retain=True)
    neighbour.catch_up()
    kitchen.engine.hub.order(KITCHEN.id, Orders(Mode.SAFETY_ONLY))
    until(lambda: kitchen.lights)
    assert (kitchen.lights, kitchen.played) == ([Light.SAFETY_ONLY], b"")


def test_a_half_duplex_handset_is_silent_while_it_plays_and_skips_a_backlog():
    sent = []
    handset = Handset(sent.append, full_duplex=False)
    handset.take(Call(7, Stage.OPENING), 0, 0, welcome=True)
    handset.connect()
    for sequence in range(6):
        handset.hold(Talk(7, sequence, False, bytes([sequence]) * 960))
    assert handset.frame()[0] == 3
    handset.hear(FRAME)
    handset.hold(Talk(7, 2, False, FRAME))
    assert [frame and frame[0] for frame in (handset.frame(), handset.frame(), handset.frame())] == [4, 5, None]
    handset.hear(FRAME)
    assert [each.sequence for each in sent if isinstance(each, Talk)] == [1]


def test_a_pause_that_keeps_safety_goes_on_listening_with_its_own_light(kitchen):
    kitchen.engine.hub.order(KITCHEN.id, Orders(Mode.FULL, paused=True, keeps_safety=True))
    until(lambda: kitchen.lights[-1] is Light.PAUSED_FOR_SAFETY)
    kitchen.device.hear(remark())
    until(lambda: kitchen.engine.clips)
    assert kitchen.device.chimes == [Chime.RESUMED]
    kitchen.engine.hub.order(KITCHEN.id, FULL)
    until(lambda: kitchen.device.chimes == [Chime.RESUMED] * 2)


def test_a_muted_sentinel_hears_nothing_and_is_not_taken_for_a_silent_room(kitchen):
    kitchen.device.mute(on=True)
    until(lambda: not kitchen.engine.hub.hearing(KITCHEN.id))
    kitchen.device.hear(np.concatenate([remark(), remark()]))
    assert kitchen.speakers.able(Ability.CALLS) == {}
    kitchen.device.mute(on=False)
    until(lambda: kitchen.engine.hub.hearing(KITCHEN.id))
    assert kitchen.engine.clips == []


def test_a_clip_from_before_the_mute_waits_until_it_is_off(kitchen):
    with kitchen.device._lock:  # noqa: SLF001 - so that nothing is sent between the two
        kitchen.device.hear(remark())
        kitchen.device.mute(on=True)
    until(lambda: not kitchen.engine.hub.hearing(KITCHEN.id))
    assert not kitchen.device.flush(0.5)
    assert kitchen.engine.clips == []
    kitchen.device.mute(on=False)
    until(lambda: kitchen.engine.clips)
