"""One reply, whether it is to be spoken or typed: recall, plan, generate, and check each sentence."""

import asyncio
import logging
import secrets
from collections.abc import AsyncGenerator, Awaitable
from contextlib import AbstractContextManager, aclosing, nullcontext, suppress
from dataclasses import replace
from datetime import datetime, timedelta

from homesense.care.companion.phrasing import wording
from homesense.care.companion.planning import POLICIES, aim_for
from homesense.care.companion.profiles import Profiles
from homesense.care.companion.prompt import REPLY_TOKENS, Evidence, messages_for
from homesense.care.companion.rules import Breach, Rules
from homesense.care.companion.sentences import sentences_in
from homesense.care.companion.talks import Talk, Talks
from homesense.care.memory.memories import Memory
from homesense.care.memory.requests import Requests, Said
from homesense.domain.care import Grade, Level
from homesense.domain.companion import Aim, Persona, Profile, Remark
from homesense.domain.errors import ModelError
from homesense.domain.people import Consent, Resident
from homesense.hearing.kokora import whose_name
from homesense.llm import BadReplyError, LanguageModel, precedence_at
from homesense.privacy.house import House
from homesense.privacy.reach import Directory
from homesense.reading.languages import language_of
from homesense.store import profiles, remarks

_LOGGER = logging.getLogger(__name__)
SENTENCE_SECONDS = 30  # Time for a small box to load a model. Nobody waits longer for a reply.
_RELEVANT, _IMPORTANT, _TURNS = 5, 3, 12
_RECENT = timedelta(hours=24)
_INSTEAD = {Breach.WHO: "who", Breach.DEED: "deed", Breach.MEDICINE: "medicine"}
_QUESTION_MARKS = ("?", ";")


class CannotTalkError(Exception):
    """The talk is over, for a reason that its message gives in the resident's language."""


class Companion:
    """Use it on the event loop."""

    def __init__(
        self,
        house: House,
        directory: Directory,
        written: Profiles,
        talks: Talks,
        aid: Requests,
        model: LanguageModel | None,
    ) -> None:
        self.house, self.directory, self.talks = house, directory, talks
        self._written, self._aid, self._memories, self._model = written, aid, aid.memories, model

    def says(self, key: str, talk: Talk) -> str:
        """A fixed sentence, in its persona's form if it has one."""
        resident = self.directory.residents.get(talk.resident)
        names = {"name": self.house.settings.name, "resident": resident.name if resident else ""}
        if talk.persona and key in {"hello", "who"}:
            return wording(f"{key}_as", talk.language, persona=talk.persona.name, **names)
        return wording(key, talk.language, **names)

    def first_at_ollama(self) -> AbstractContextManager[None]:
        """Keep background work off Ollama."""
        return precedence_at(self._model.url).claimed() if self._model else nullcontext()

    async def admit(self, talk: Talk) -> Resident:
        """The resident, if everything that a talk needs is there and agreed to."""
        agreed = await asyncio.to_thread(self._written.agreed, talk.resident)
        refusals = {
            "paused": self.house.pause.until is not None,
            "not_agreed": not self.directory.consents(talk.resident, Consent.CARE)
            or (self._model is not None and agreed.ollama is None),
            "no_model": self._model is None,
            "no_assist": talk.room is None and not agreed.assist,
            "no_speech": talk.room is not None and not self.directory.reach(talk.resident).cloud_speech,
        }
        if refusal := next((key for key, holds in refusals.items() if holds), None):
            raise self._cannot(refusal, talk)
        return self.directory.residents[talk.resident]

    async def persona_named(self, resident: str, name: str) -> Persona | None:
        """The persona that some words name."""
        personas = await asyncio.to_thread(profiles.personas, self.house.store.notes, resident)
        found = whose_name(name, {each.id: each.name for each in personas})
        return next((each for each in personas if found and each.id == found[0]), None)

    async def known_names(self, resident: Resident) -> frozenset[str]:
        """The names that they might call it by."""
        return (await asyncio.to_thread(self._written.rules, resident)).known

    async def warm_up(self, talk: Talk) -> None:
        """Have the models loaded while the greeting is spoken."""
        await asyncio.to_thread(self._memories.relevant, talk.resident, self.says("hello", talk), 1)
        if self._model:
            with suppress(ModelError):  # The first reply will say so.
                _ = [each async for each in self._model.chat([], most_tokens=REPLY_TOKENS)]

    async def reply(
        self, talk: Talk, text: str, at: datetime, grading: Awaitable[Grade], *, sure: bool = True
    ) -> AsyncGenerator[tuple[str, Aim], None]:
        """The sentences of a reply, each as soon as it may be said. An emergency gets none.

        Unless it is `sure` who spoke, it draws on nothing but this talk.
        """
        resident = await self.admit(talk)
        rules, evidence = await asyncio.to_thread(self._recall, talk, resident, text, sure=sure)
        grade, breach = await grading, rules.in_said(text)
        said = Remark(secrets.token_hex(8), talk.id, at, talk.room, text)
        to_note = sure and breach is None and grade.level < Level.EMERGENCY
        keeping = asyncio.ensure_future(asyncio.to_thread(self.talks.keep, resident.id, said, to_note=to_note))
        if grade.level is Level.EMERGENCY:
            return
        here = [each for each in evidence.turns if each.talk == talk.id]
        before = next((each.text for each in reversed(here) if each.own), None)
        aim = aim_for(text, grade, rules, before=before, asked=bool(here) and here[-1].text.endswith(_QUESTION_MARKS))
        sentences = []
        if fixed := await asyncio.to_thread(
            self._fixed, talk, Said(resident, text, talk.language, talk.room), breach, sure=sure
        ):
            sentences.append(fixed)
            yield sentences[0], aim
        else:
            async with aclosing(self._generated(talk, text, evidence, aim, rules)) as generated:
                async for sentence in generated:
                    sentences.append(sentence)
                    yield sentence, aim
        await keeping
        if not sentences:
            yield self.says("lost_thread", talk), Aim.CLARIFY
            return
        persona = talk.persona.name if talk.persona else None
        answer = Remark(secrets.token_hex(8), talk.id, self.house.clock(), talk.room, " ".join(sentences), aim, persona)
        await asyncio.to_thread(self.talks.keep, resident.id, answer, to_note=False)

    def _fixed(self, talk: Talk, said: Said, breach: Breach | None, *, sure: bool) -> str | None:
        """What is answered without the model. Asked where something is, it would make a place up."""
        if place := self._aid.whereabouts(said):
            return place if sure else self.says("say_more", talk)
        return self._instead(breach, talk) if breach else None

    def _recall(self, talk: Talk, resident: Resident, text: str, *, sure: bool) -> tuple[Rules, Evidence]:
        notes, rules, now = self.house.store.notes, self._written.rules(resident), self.house.clock()
        turns = remarks.latest(notes, resident.id, _TURNS)
        turns = [each for each in turns if each.talk == talk.id or (sure and now - each.at < _RECENT)]
        evidence = Evidence(self.house.settings.name, resident.name, Profile(), talk.persona, turns=turns)
        if not sure:
            return rules, evidence

        def allowed(found: list[Memory], most: int) -> list[str]:
            return [each.text for each in found if not rules.touches(each.text)][:most]

        spare = 3 if rules.avoided else 1  # So that five are left once some are passed over.
        return rules, replace(
            evidence,
            profile=profiles.profile(notes, resident.id),
            relevant=allowed(self._memories.relevant(resident.id, text, spare * _RELEVANT), _RELEVANT),
            important=allowed(self._memories.important(resident.id, spare * _IMPORTANT), _IMPORTANT),
        )

    async def _generated(
        self, talk: Talk, text: str, evidence: Evidence, aim: Aim, rules: Rules
    ) -> AsyncGenerator[str, None]:
        model, policy, given = self._model, POLICIES[aim], 0
        assert model
        try:
            context = await asyncio.to_thread(lambda: model.context)
            messages = messages_for(text, talk.language, evidence, policy, rules, context=context)
            async with aclosing(sentences_in(model.chat(messages, most_tokens=REPLY_TOKENS))) as sentences:
                while given < policy.sentences:
                    async with asyncio.timeout(SENTENCE_SECONDS):
                        sentence = await anext(sentences, None)
                    # What follows a breach would lean on it, so the reply ends there.
                    fits = sentence and _is_greek(sentence) in {talk.language == "el", _is_greek(text)}
                    breach = rules.in_reply(sentence) if sentence and fits else Breach.NOT_SPEECH
                    if sentence is None or breach is Breach.NOT_SPEECH or (breach is Breach.AVOIDED and given):
                        return
                    yield self._instead(breach, talk) if breach else sentence
                    given = policy.sentences if breach else given + 1
        except (ModelError, TimeoutError) as error:
            _LOGGER.warning("The companion's reply ended early: %s", str(error) or "Ollama did not answer in time")
            if not given and not isinstance(error, BadReplyError):
                raise self._cannot("no_answer", talk) from None

    def _instead(self, breach: Breach, talk: Talk) -> str:
        return self.says(_INSTEAD.get(breach, "turn_away"), talk)

    def _cannot(self, key: str, talk: Talk) -> CannotTalkError:
        keys = [key, "can_do"] if key in {"no_model", "no_answer"} else [key]
        return CannotTalkError(" ".join(self.says(each, talk) for each in keys))


def _is_greek(text: str) -> bool:
    """A memory in the other language can lead a model into it, which the talk's voice cannot speak."""
    return language_of([text]) == "el"
