"""What this machine has, and the profile that was picked for it."""

import os
import sys
from contextlib import suppress

from homesense.domain.profiles import GPU, PROFILES, STANDARD, Profile
from homesense.models.hub import models_folder, writing_in


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def has_cuda() -> bool:
    """Whether there is an NVIDIA GPU with a driver. It may still fail on use."""
    import ctranslate2  # noqa: PLC0415 - slow to import

    return bool(ctranslate2.get_cuda_device_count())


def usual_profile() -> Profile:
    """The GPU if there is one, or else the profile for the CPU."""
    return GPU if has_cuda() else cpu_profile()


def cpu_profile() -> Profile:
    """The last that `homesense doctor` picked, or the standard one."""
    with suppress(OSError, ValueError, KeyError):
        return PROFILES[(models_folder() / "profile").read_text(encoding="ascii").strip()]
    return STANDARD


def remember(profile: Profile) -> None:
    """Keep a pick beside the models, since it belongs to the machine and not to a backup."""
    with writing_in(models_folder()):
        (models_folder() / "profile").write_text(profile.name, encoding="ascii")
