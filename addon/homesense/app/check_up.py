"""What `homesense doctor` checks."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from homesense import llm
from homesense.app.senses import JobError, load_senses
from homesense.domain.errors import ModelError
from homesense.domain.profiles import GPU, LEAN, SMALL_BOX, STANDARD, Profile
from homesense.domain.settings import Config, ModelChoice
from homesense.hearing.self_test import Pace, self_test
from homesense.models import machine
from homesense.sentinels.probe import trouble_with

# A day's talk falls in a few hours, on a box that runs the rest of the house too.
_MOST_HOURS = 4
_BASE_SHARE = 0.35  # Of `small`'s time.


class Verdict(StrEnum):
    """How a check came out."""

    OK = "ok"
    NOTE = "note"
    FAILED = "failed"


@dataclass(frozen=True)
class Finding:
    """One check."""

    check: str
    verdict: Verdict
    detail: str


def check_up(config: Config, *, broker_given: bool) -> Iterator[Finding]:
    """Each finding as it is made. A missing broker fails only if one was asked for, as files need none."""
    yield from _models(config.models)
    if ollama := config.ollama:
        trouble = llm.check(ollama.url, ollama.model)
        yield Finding("ollama", Verdict.FAILED if trouble else Verdict.OK, trouble or f"{ollama.model} at {ollama.url}")
    else:
        yield Finding("ollama", Verdict.OK, "not set; the built-in reader is used")
    address, trouble = f"{config.broker.host}:{config.broker.port}", trouble_with(config.broker)
    if trouble:
        yield Finding("broker", Verdict.FAILED if broker_given else Verdict.NOTE, f"{address}: {trouble}")
    else:
        yield Finding("broker", Verdict.OK, address)


def profile_for(pace: Pace) -> Profile:
    """The best profile that leaves a CPU of this pace, measured with `small`, time to spare."""
    if pace.hours_for_speech + pace.hours_for_sounds <= _MOST_HOURS:
        return STANDARD
    return LEAN if pace.hours_for_speech <= _MOST_HOURS else SMALL_BOX


def _models(choice: ModelChoice) -> Iterator[Finding]:
    cuda = machine.has_cuda()
    picking = choice.profile == "auto" and not choice.words and not cuda
    try:
        senses, serving = load_senses(replace(choice, profile=STANDARD.name) if picking else choice, [], live=False)
        self_test(senses.ears)  # The first run is always slow.
        # One core's time, so that a busy moment does not condemn the machine. A GPU's work shows only on the clock.
        pace = self_test(senses.ears, time.perf_counter if cuda else time.process_time)
    except ModelError as error:
        yield Finding(error.job if isinstance(error, JobError) else "models", Verdict.FAILED, str(error))
        return
    for job, each in serving.items():
        detail = "; ".join(filter(None, (each.model or "off", each.fallback)))
        yield Finding(job, Verdict.NOTE if each.fallback else Verdict.OK, detail)
    yield Finding(
        "gpu",
        Verdict.OK,
        f"found, and tried first as the {GPU.name} profile" if cuda else "none; the CPU is used",
    )
    hours, picked = pace.hours_for_speech + pace.hours_for_sounds, ""
    if picking:
        machine.remember(profile := profile_for(pace))
        hours = (
            pace.hours_for_speech * (_BASE_SHARE if profile is SMALL_BOX else 1)
            + profile.sounds * pace.hours_for_sounds
        )
        picked = f" with the {profile.name} profile, which is now the default here"
    keeps_up = hours <= _MOST_HOURS
    estimate = f"a usual day of 3,500 clips should take about {hours * 60:.0f} minutes{picked}"
    yield Finding(
        "pace",
        Verdict.OK if keeps_up else Verdict.FAILED,
        f"{'keeps up' if keeps_up else 'too slow'}: {estimate}",
    )
