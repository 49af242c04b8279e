"""What some words to Kokora ask of the reminders, and which reminders they mean."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from homesense.care.reminders.language import Language, Sentence, language, spoken
from homesense.care.reminders.timing import Standing
from homesense.domain.reminders import Cue, Moment, Reminder, When
from homesense.voice.answers import QUESTION_MARKS

_LONGEST = 400  # More than anyone says in the twenty seconds that Kokora listens for.
_WHEN_ASKED = ("yesterday", "part")


class Wish(StrEnum):
    """What is asked for."""

    REMIND = "remind"
    ADVICE = "advice"
    LIST = "list"
    DATE = "date"
    NEXT = "next"
    COMING = "coming"
    CANCEL = "cancel"
    DID = "did"
    DONE = "done"


@dataclass(frozen=True)
class Request:
    """A wish, and the words that say what it is about."""

    wish: Wish
    language: Language
    about: str = field(default="", repr=False)
    private: bool = False

    @property
    def sentence(self) -> Sentence:
        """Those words, to be taken apart."""
        return Sentence(self.about, self.language)

    @property
    def of_dose(self) -> bool:
        """Whether it is about taking medicine, and not about buying or carrying it."""
        said = self.sentence
        if self.wish is Wish.DID and said.whole("the_dose"):
            return True
        return bool(
            (said.opens("take") or said.opens("skipped")) and said.find("medicine") and not said.find("carried")
        )


def request_in(text: str, code: str) -> Request | None:
    """What the words after Kokora's name ask for, if it is anything of ours."""
    tongue = language(code)
    if tongue.code != code or len(text) > _LONGEST:
        return None
    sentence = Sentence(text, tongue)
    if found := sentence.take("remind"):
        return Request(Wish.REMIND, tongue, sentence.text, any(found.groupdict().values()))
    if sentence.trim().find("advice"):
        return Request(Wish.ADVICE, tongue)
    for wish in (Wish.LIST, Wish.DATE, Wish.NEXT, Wish.COMING, Wish.CANCEL, Wish.DID):
        if found := sentence.whole(wish):
            return Request(wish, tongue, next(filter(None, found.groups()), ""))
    if (found := sentence.whole("done")) and not sentence.find("undone"):
        wish = Wish.DID if text.rstrip().endswith(QUESTION_MARKS) else Wish.DONE
        return Request(wish, tongue, found["rest"]) if Sentence(found["rest"], tongue).opens("past") else None
    return None


def is_dose(text: str, code: str, when: When) -> bool:
    """Whether a reminder is about taking medicine. On the way out, "take my tablets" means taking them along."""
    if isinstance(when, Cue) and when.moment is Moment.LEAVING:
        return False
    said = Sentence(text, spoken(code)).trim("link")
    return bool((said.opens("take") or said.opens("dose_opens")) and said.find("medicine") and not said.find("carried"))


def meant(request: Request, standings: Sequence[Standing]) -> list[Standing]:
    """The reminders that a request is about. Every word of it that matters must be in theirs."""
    return [each for each in standings if _fits(request, each.reminder)]


def _fits(request: Request, reminder: Reminder) -> bool:
    asked, written = request.language, spoken(reminder.language)
    theirs = written.stems(reminder.text)
    if request.wish is Wish.CANCEL:
        general = reminder.medicine and request.sentence.find("any_medicine")
        return set(asked.stems(request.about, *(["any_medicine"] if general else []))) <= set(theirs)
    if request.of_dose or (reminder.medicine and request.sentence.opens("take")):
        named = set(asked.stems(request.about, "take", "skipped", "any_medicine", *_WHEN_ASKED))
        return reminder.medicine and named <= set(theirs) and bool(named or request.of_dose)
    stems = asked.stems(request.about, *_WHEN_ASKED)
    # With the verb, or having found the door would pass for having locked it.
    return bool(stems) and stems[:1] == theirs[:1] and set(stems) <= set(theirs) and len(stems) >= min(len(theirs), 2)
