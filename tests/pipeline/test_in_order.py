import random
from datetime import timedelta

from homesense.domain.clock import gap
from homesense.pipeline.in_order import InOrder
from homesense.pipeline.spool import Entry
from tests.app.home import MONDAY_EVENING


def test_it_finds_what_a_look_at_every_clip_would():
    chance, order, clips = random.Random(1), InOrder(), []
    for number in range(300):
        start = MONDAY_EVENING + timedelta(seconds=chance.randrange(600))
        clip = Entry(str(number), "one", "kitchen", start, start + timedelta(seconds=chance.randint(1, 30)), start)
        order.add(clip)
        clips = sorted([*clips, clip], key=lambda each: (each.start, each.id))
        if number % 3 == 0:
            order.remove(clips.pop(chance.randrange(len(clips))))
        assert order.clips == clips
        for seconds in (0, 1.5, 2):
            assert order.near(clip, seconds) == [each for each in clips if gap(each, clip) < seconds]
