"""A few of the benchmark's bad inputs, the same on each run."""

from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from benchmarks.bad_inputs import trials
from benchmarks.bad_inputs.judging import Parser, fault_in
from homesense.domain.errors import InputError

_HANG_SECONDS = 30
_SHARE, _FEWEST, _MOST = 1 / 40, 25, 200


def test_no_parser_crashes_hangs_or_is_unclear(tmp_path, subtests):
    with trials.parsers(tmp_path) as parsers:
        for parser in parsers:
            with subtests.test(parser.name):
                check(parser)


def check(parser):
    count = min(max(round(parser.count * _SHARE), _FEWEST), _MOST)

    @settings(max_examples=count, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
    @given(st.randoms(use_true_random=True).map(parser.make))
    def survives(spoiled):
        assert fault_in(parser, spoiled, _HANG_SECONDS) is None

    survives()


def test_no_request_fails_or_leaves_what_breaks_another(tmp_path):
    found = trials.api_round(tmp_path / "data", Random(0), 700)
    assert found.faults == {}
    assert len(found.accepted) > 2 / 3 * len(found.routes)


def refuse(message):
    raise InputError(message)


def spin(_):
    while True:
        pass


@pytest.mark.parametrize(
    ("take", "fault"),
    [(int, "ValueError"), (spin, "hang"), (refuse, "unclear"), (lambda _: refuse("Expected a number"), "None")],
)
def test_each_kind_of_fault_is_noticed(take, fault):
    assert str(fault_in(Parser("trial", 1, str, take), "two\nlines", 0.5)).startswith(fault)
