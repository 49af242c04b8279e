"""Two readers that any real one should beat: a list of sentiment words, and the same answer every time."""

from homesense.domain.reading import Dialogue, Dimension, Incident, IncidentKind, Reading
from homesense.reading.legibility import words_in

_PLEASANT = """amazing beautiful best brilliant care cute darling dear delicious enjoy excellent fantastic fine
    fun funny glad good gorgeous great ha haha happy hug kind kiss laugh like love lovely nice perfect please
    pleased proud sweet sweetheart thank thanks welcome wonderful wow yay"""
_UNPLEASANT = """angry annoying awful bad blame crazy damn disgusting enough fault fed fight hate hell horrible hurt
    idiot lazy liar mad mess never pathetic problem ridiculous rude selfish shut sick stop stupid terrible tired
    ugly unfair upset useless worse worst wrong"""
_WORDS = [frozenset(each.split()) for each in (_PLEASANT, _UNPLEASANT)]
# A sentiment word in every other turn is "strong".
_GAIN = 1.5
_PRESENT = 0.5


def by_word_list(dialogue: Dialogue) -> Reading:
    """Pleasant words are warmth and joy, unpleasant ones are withdrawal and tension, and "sorry" is repair."""
    turns = [set(words_in(line.text)) for line in dialogue.lines]
    good, bad = (min(1.0, _GAIN * sum(bool(turn & words) for turn in turns) / len(turns)) for words in _WORDS)
    sorry = any("sorry" in turn for turn in turns)
    kinds = {
        IncidentKind.WARM_MOMENT: good >= _PRESENT,
        IncidentKind.QUARREL: bad >= _PRESENT,
        IncidentKind.REBUFF: bad >= _PRESENT,
        IncidentKind.COMPLAINT: 0 < bad < _PRESENT,
        IncidentKind.WORRY: any(turn & {"worried", "worry", "scared", "afraid"} for turn in turns),
        IncidentKind.RECONCILIATION: sorry,
    }
    return Reading(
        "word list",
        dict(zip(Dimension, (good, good, bad, bad), strict=True)),
        repair=sorry,
        incidents=tuple(Incident(kind, (), ()) for kind, found in kinds.items() if found),
    )


def always_nothing(_: Dialogue) -> Reading:
    """The commonest label for everything: absent."""
    return Reading("constant", dict.fromkeys(Dimension, 0.0))
