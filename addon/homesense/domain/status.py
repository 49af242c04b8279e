"""How the engine is doing."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Serving:
    """Which model does a job. `model` is None when the job is off; `fallback` says why it is not the first choice."""

    model: str | None
    fallback: str | None = None


@dataclass(frozen=True)
class Problem:
    """Something that a person should know of. It becomes a Repair. `subject` is a job or a sentinel's name."""

    kind: str
    subject: str = ""
    detail: str = ""
