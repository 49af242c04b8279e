"""One question's way: plan it, settle what the asker may see, search, and put it into words. Nothing of it is kept."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date, datetime, tzinfo
from zoneinfo import ZoneInfo

from homesense.ask.answers import Answer, Verdict
from homesense.ask.finding import find, find_change
from homesense.ask.heard import View
from homesense.ask.lamps import answer_from_lamps
from homesense.ask.lexicon import LANGUAGES
from homesense.ask.meanings import Meanings
from homesense.ask.ollama import Second
from homesense.ask.plan import LAMPS, LONGEST_QUESTION, SOUNDS, Asks, Context, Plan, RefusedError
from homesense.ask.planner import UNPLANNED, plan_for
from homesense.ask.question import language_of, question_in
from homesense.ask.setting import Setting
from homesense.ask.spans import Calendar
from homesense.ask.subjects import find_subject
from homesense.ask.telling import Teller, wording_in
from homesense.domain.clock import NEVER, day_of
from homesense.domain.errors import InputError
from homesense.dynamics.days import DAY
from homesense.privacy import ollama
from homesense.privacy.house import House
from homesense.privacy.sight import sight_of
from homesense.report.evidence import last_sunday
from homesense.report.soundscape import SHOWN
from homesense.store import facts

_EXAMPLES = 3
_WEEK_DAYS = 7


@dataclass(frozen=True)
class Request:
    """With no `asker` it is the household's. `language` decides only where the words themselves do not."""

    question: str = field(repr=False)
    asker: str | None = None
    language: str | None = None
    locale: str = ""
    context: Context | None = None
    reword: bool = False


@dataclass(frozen=True)
class Desk:
    """Answers questions about one house. `unfiled` gives the start of the earliest sound not yet in the record."""

    house: House
    meanings: Meanings = field(default_factory=Meanings)
    second: Second | None = None
    unfiled: Callable[[], datetime] = lambda: NEVER

    def ask(self, request: Request) -> Answer:
        """The answer, which is a refusal if no plan serves or the asker may not know."""
        text = unicodedata.normalize("NFC", " ".join(request.question.split()))
        if not 0 < len(text) <= LONGEST_QUESTION or any(unicodedata.category(each) in {"Cc", "Cs"} for each in text):
            raise InputError(f"question: expected 1 to {LONGEST_QUESTION} printable characters")
        language = language_of(text, self.language(request.language))
        try:
            plan, planner = self._plan(text, language, request)
            # Rights are settled again, since planning may have taken a while.
            answer = replace(self._answer(plan, request.asker, language), planned_by=planner)
        except RefusedError as refusal:
            say, suggestions = wording_in(language), self.suggestions(request.asker, language)[:_EXAMPLES]
            why = say(f"refused.{refusal.reason}", word=refusal.word)
            text = f"{why} {say('refused.instead', questions=' '.join(suggestions))}"
            return Answer(Verdict.REFUSED, text, (), {}, refusal.reason, language, request.context, suggestions)
        people = {*plan.people, *(who for each in answer.evidence for who in each.people)}
        if request.reword and self.second and self._agreed(request.asker, people):
            return self.second.reworded(answer)
        return answer

    def language(self, wanted: str | None) -> str:
        """The first that can be answered in, of a language such as "el-GR" and the household's own."""
        codes = [(wanted or "").lower().replace("_", "-").partition("-")[0], *self.house.settings.languages]
        return next((each for each in codes if each in LANGUAGES), LANGUAGES[0])

    def suggestions(self, asker: str | None, language: str) -> tuple[str, ...]:
        """Questions that this asker may ask. They do not depend on what was recorded, which they would give away."""
        say = wording_in(language)
        return (*say.get("suggested.own" if asker else "suggested.household"), *say.get("suggested.sounds"))

    def _view(self, asker: str | None) -> View:
        house, now = self.house, self.house.clock()
        sight = sight_of(house.store.record, asker, imported=house.gate.imported)
        return View(house.store.record, sight, house.settings.zone, now, min(now, self.unfiled()))

    def _plan(self, text: str, language: str, request: Request) -> tuple[Plan, str]:
        view = self._view(request.asker)
        recorded = view.recorded if view.sight.imported else None
        calendar = Calendar(day_of(view.now, view.zone), request.locale, recorded, view.zone)
        names = {each.id: each.name for each in view.sight.people.values()}
        setting = Setting(calendar, names, view.sight.rooms, view.sight.asker, request.context)
        question = question_in(text, language, setting, self.house.settings.name)
        try:
            return plan_for(question), "builtin"
        except RefusedError as refusal:
            second = self.second if refusal.reason in UNPLANNED and self._agreed(request.asker, set()) else None
            if second and (plan := second.plan(question)):
                return plan, second.model.name
            raise

    def _agreed(self, asker: str | None, people: set[str]) -> bool:
        """Whether all whom a text is about agree to Ollama's address. For the household, that is everyone."""
        if self.second is None or self.house.gate.imported:
            return self.second is not None
        record, url = self.house.store.record, self.second.model.url
        if asker is None:
            return ollama.everyone_agrees(record, url)
        return people | {asker} <= ollama.agreements(record, url).keys()

    def _answer(self, plan: Plan, asker: str | None, language: str) -> Answer:
        say, store, view = wording_in(language), self.house.store, self._view(asker)
        self._check_sounds(plan, view)
        if plan.matter == LAMPS or not (view.sight.asker or plan.matter in SOUNDS):
            answer = answer_from_lamps(view, plan, say, self._published(view))
        elif plan.subject:
            answer = Teller(plan, view, say).answer(find_subject(view, plan, store, self.meanings))
        elif plan.asks is Asks.CHANGE:
            answer = Teller(plan, view, say).answer(find_change(view, plan))
        elif plan.versus and plan.asks is Asks.COMPARE:
            sides = (find(view, plan, each, store) for each in (plan.scope, plan.versus))
            answer = Teller(plan, view, say).comparison(*sides)
        else:
            answer = Teller(plan, view, say).answer(find(view, plan, plan.scope, store))
        single = plan.asks in {Asks.FIRST, Asks.LAST} and answer.evidence
        return replace(
            answer,
            language=language,
            context=Context(plan, answer.evidence[0].start if single else None),
            names={each.id: each.name for each in view.sight.people.values()},
            rooms=view.sight.rooms,
        )

    @staticmethod
    def _check_sounds(plan: Plan, view: View) -> None:
        scopes = [each for each in (plan.scope, plan.versus) if each]
        sounds = {plan.matter, *(each.during for each in scopes)} & SOUNDS
        if not view.sight.imported and sounds - set(SHOWN):
            raise RefusedError("private_sound")
        closed = view.sight.rooms.keys() - view.sight.open_rooms
        if plan.matter in SOUNDS and any(each.room in closed for each in scopes):
            raise RefusedError("private_room")

    def _published(self, view: View) -> tuple[date, tzinfo]:
        """The last day whose lamps the household has been shown, and the zone in which it was cut."""
        today = day_of(view.now, view.zone)
        if view.sight.imported:
            return last_sunday((view.recorded[1] if view.recorded else today) + DAY * (_WEEK_DAYS - 1)), view.zone
        kept = facts.get(view.record, "published")
        return (date.fromisoformat(kept["last_day"]), ZoneInfo(kept["zone"])) if kept else (today - DAY, view.zone)
