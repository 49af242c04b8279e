"""What is said in the pause benchmark, and by whom.

`HELD_OUT` was fixed before the spotter was tuned. It shares no voice or house with `TUNING`, and no
sentence but the bare commands.
"""

from dataclasses import dataclass

from homesense.domain.commands import Intent
from homesense.simulate.voices import PIPER_VOICES

NAME = "Kokora"
PRONUNCIATIONS = ("Kokora", "Ko-kora")
"""What stands for @ in a line. The voices say these as KOCK-or-a and ko-KOR-a."""


@dataclass(frozen=True)
class Line:
    """Something to say, and the command that it is, if any."""

    text: str
    intent: Intent | None = None
    minutes: int | None = None


@dataclass(frozen=True)
class Script:
    """Each voice says `lines_each` pauses and as many near misses, taken in turn from these lists."""

    first_seed: int
    voices: tuple[str, ...]
    lines_each: int
    pauses: tuple[Line, ...]
    near_misses: tuple[Line, ...]
    others: tuple[Line, ...]
    foreign_voices: dict[str, tuple[str, ...]]


def _pauses(*lines: str | tuple[str, int]) -> tuple[Line, ...]:
    return tuple(
        Line(line, Intent.PAUSE) if isinstance(line, str) else Line(line[0], Intent.PAUSE, line[1]) for line in lines
    )


def _lines(*texts: str) -> tuple[Line, ...]:
    return tuple(Line(text) for text in texts)


def _kokoro(*names: str) -> tuple[str, ...]:
    return tuple(f"kokoro:{name}" for name in names)


FOREIGN = {
    "fr": (
        *_pauses("@, arrête.", ("@, arrête pendant deux heures.", 120)),
        Line("@, oublie ça.", Intent.FORGET),
    ),
    "es": (*_pauses("@, para.", ("@, para durante media hora.", 30)), Line("@, olvida eso.", Intent.FORGET)),
    "it": (
        *_pauses("@, fermati.", ("@, fermati per venti minuti.", 20)),
        Line("@, dimenticalo.", Intent.FORGET),
    ),
    "de": (
        *_pauses("@, hör auf.", ("@, stopp für eine Stunde.", 60)),
        Line("@, vergiss das.", Intent.FORGET),
    ),
    "el": (*_pauses("@, σταμάτα.", ("@, σταμάτα για δύο ώρες.", 120)), Line("@, ξέχνα το.", Intent.FORGET)),  # noqa: RUF001
}

HELD_OUT = Script(
    first_seed=5000,
    voices=_kokoro("af_heart", "af_sarah", "af_nova", "am_michael", "am_fenrir", "am_puck", "bf_emma", "bm_george"),
    lines_each=12,
    pauses=_pauses(
        "@, stop.",
        "@, don't.",
        "@ stop!",
        "Hang on, @, stop, this is private.",
        ("@, stop for two hours.", 120),
        "@, don't listen to this.",
        "@, stop.",
        "Before you tell me, @, stop.",
        ("@, stop for half an hour.", 30),
        "@, don't!",
        "Oh no, @, don't, not now.",
        ("@, stop for 20 minutes.", 20),
        "@, stop listening, please.",
    ),
    near_misses=_lines(
        "Stop.",
        "Cora, stop that.",
        "Nora, don't.",
        "Coco, stop!",
        "Don't.",
        "Aurora, stop it.",
        "The Coca-Cola stopped fizzing.",
        "Okay Laura, stop.",
        "Pandora, don't!",
        "Is it the Concord stop?",
        "A cockroach, don't move.",
        "Kokomo, stop.",
        "Sakura, stop.",
        "@ is a funny name.",
        "Come on Cora, don't.",
        "Take the Corolla, don't walk.",
        "No more cocoa, stop.",
        "Can you stop at the corner?",
        "Victoria, stop.",
        "Does @ ever stop?",
        "Dakota, don't.",
        "That's my pakora, stop.",
        "The cooker won't stop.",
    ),
    others=(
        Line("@, forget that.", Intent.FORGET),
        Line("Oops, @, forget that, please.", Intent.FORGET),
        Line("@, I agree.", Intent.AGREE),
        Line("@, this is my login.", Intent.MY_LOGIN),
        Line("@, don't forget that.", Intent.PAUSE),
        *_lines("@, I don't agree.", "Cora, forget that."),
    ),
    # Kokoro has no German or Greek voice, so English, Spanish and Italian ones read those with an accent.
    foreign_voices={
        "fr": _kokoro("ff_siwis"),
        "es": _kokoro("ef_dora", "em_alex"),
        "it": _kokoro("if_sara", "im_nicola"),
        "de": _kokoro("bf_emma", "im_nicola"),
        "el": _kokoro("ef_dora", "em_alex"),
    },
)

TUNING = Script(
    first_seed=100,
    voices=(*PIPER_VOICES, *_kokoro("af_bella", "am_adam", "bf_isabella", "bm_lewis")),
    lines_each=12,
    pauses=_pauses(
        "@, stop.",
        "@, don't.",
        "Wait a second, @, stop, we need to talk.",
        "@ stop!",
        ("@, stop for three hours.", 180),
        "I went to the doctor and, @, don't.",
        "@ don't!",
        "@, don't record this.",
        ("@, stop for ten minutes.", 10),
        "Hey @, stop it.",
        "Right, @ stop.",
    ),
    near_misses=_lines(
        "Stop it!",
        "Cora, stop.",
        "Dora, stop!",
        "Cora, don't do that.",
        "Coco, don't.",
        "Look Flora, stop.",
        "It's angora, don't wash it.",
        "Drinking Coca-Cola, stop.",
        "Socorro, stop.",
        "Okay Cora, stop.",
        "I like the decor, don't you?",
        "Kakadu, stop.",
        "We named it @, didn't we?",
        "Akira, don't.",
        "The cockerel stops at noon.",
        "Get the camera, stop.",
        "Kendra, stop.",
        "Ask @ to stop by.",
        "Carla, don't.",
        "It's a cobra, stop!",
        "Deborah, stop.",
        "Cookery, don't bother.",
        "Katara, stop.",
    ),
    others=(
        Line("@, forget that.", Intent.FORGET),
        Line("@, I agree.", Intent.AGREE),
        Line("@, this is my login.", Intent.MY_LOGIN),
        Line("@, don't forget the milk.", Intent.PAUSE),
        Line("@, I do not agree."),
    ),
    foreign_voices={
        "fr": _kokoro("pf_dora"),
        "es": _kokoro("em_santa"),
        "it": _kokoro("pm_alex"),
        "de": _kokoro("bf_isabella"),
        "el": _kokoro("em_santa"),
    },
)
