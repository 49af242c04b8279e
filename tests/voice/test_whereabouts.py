import random
from datetime import UTC, datetime, timedelta
from itertools import pairwise

import numpy as np
import pytest

from homesense.voice.floor import Floor
from homesense.voice.whereabouts import Occupancy, Whereabouts
from tests.sentinels.house import hiss, talk

NOON = datetime(2026, 3, 2, 12, tzinfo=UTC)


def at(seconds):
    return NOON + timedelta(seconds=seconds)


def room(trail, seconds, rooms=None, *, only_one_home=False):
    place = trail.place(at(seconds), rooms or {}, only_one_home=only_one_home)
    return place and place.room


def speak(trail, seconds, **clarity):
    trail.hear(trail.choose(clarity, at(seconds)), at(seconds))
    return room(trail, seconds)


def test_the_route_holds_between_two_rooms_and_moves_on_one_plain_sentence():
    trail, dice = Whereabouts(), random.Random(0)
    routes = [speak(trail, 8 * n, hall=40 + dice.gauss(0, 2), study=40 + dice.gauss(0, 2)) for n in range(75)]
    assert sum(one != other for one, other in pairwise(routes)) == 0
    assert speak(trail, 610, hall=30, kitchen=50, study=30) == "kitchen"
    assert [speak(trail, 620 + n, kitchen=40, hall=49) for n in range(6)][::5] == ["kitchen", "hall"]


def test_a_voice_fades_unless_the_room_stays_occupied():
    trail = Whereabouts()
    speak(trail, 0, study=40)
    assert (room(trail, 500), room(trail, 700)) == ("study", None)
    assert room(trail, 1800, {"study": Occupancy(True, at(-5))}) == "study"
    assert room(trail, 20, {"study": Occupancy(False, at(10))}) is None


def test_a_phone_left_behind_gives_way_to_a_voice_until_it_moves():
    trail = Whereabouts()
    trail.sense("kitchen", home=True, now=at(0))
    assert room(trail, 3600) == "kitchen"
    speak(trail, 3600, study=40)
    assert room(trail, 3900) == "study"
    trail.sense("hall", home=True, now=at(3900))
    assert (room(trail, 3905), room(trail, 3915)) == ("study", "hall")
    trail.sense("hall", home=False, now=at(4000))
    assert room(trail, 4001) is None


def test_a_room_sensor_that_flaps_moves_someone_once():
    trail, routes = Whereabouts(), []
    for number in range(30):
        trail.sense(("hall", "study")[number % 2], home=True, now=at(20 * number))
        routes.append(room(trail, 20 * number + 15))
    assert sum(one != other for one, other in pairwise(routes)) == 1


def test_the_only_one_home_is_in_the_only_occupied_room():
    trail, rooms = Whereabouts(), {"study": Occupancy(True, at(0)), "hall": Occupancy(False, at(0))}
    trail.sense(None, home=True, now=at(0))
    assert (room(trail, 5, rooms, only_one_home=True), room(trail, 5, rooms)) == ("study", None)


@pytest.mark.parametrize("through_the_door", [0.0, 0.03, 0.1])
def test_no_sound_goes_round_however_well_a_microphone_hears_its_speaker(through_the_door):
    floor, speech = Floor(), np.concatenate([hiss(0.6), talk(1.5, -30), hiss(6)]).reshape(-1, 480)
    speakers = np.zeros((2, len(speech) + 9, 480), np.float32)
    for number, frame in enumerate(speech):
        for side in (0, 1):
            heard = (frame if side == 0 else frame * through_the_door) + hiss(0.03, seed=2 * number + side)
            heard += 2 * speakers[side, number] + through_the_door * speakers[1 - side, number]
            for offset, carried in enumerate(floor.take(side, heard, number * 0.03)[::-1]):
                speakers[1 - side, number + 4 - offset] = carried
    assert speakers[1, 25:70].std() > 0.02
    assert not speakers[0].any()
    assert not speakers[1, 110:].any()
