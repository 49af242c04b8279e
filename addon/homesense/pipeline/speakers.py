"""Who may be named: consenting residents, or, in someone's own files, whoever speaks."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import count

from homesense.domain.activity import EventKind
from homesense.domain.clock import Period, from_epoch, gap
from homesense.domain.observation import Utterance
from homesense.domain.people import Consent, Resident, Voiceprint
from homesense.hearing.enrolment import NEEDED_SECONDS, voiceprint_of
from homesense.hearing.naming import Household, Unnamed
from homesense.hearing.voices import Voice, pooled, tell_apart
from homesense.models.voices import VoiceModel
from homesense.store import events, ignored, residents
from homesense.store.database import Database

_MOST_VECTORS = 40
_STILL_PLAYING = timedelta(minutes=4.5)  # Home Assistant repeats every four that a player is on.


def consenting(
    record: Database,
    voiceprints: Sequence[Voiceprint],
    model: VoiceModel,
    said: Sequence[Utterance],
    arrived: Sequence[datetime],
) -> list[str | Unnamed]:
    """Name the residents who consent now, and did when each utterance arrived. The others are taken for strangers."""
    household, voices = (
        Household([*voiceprints, *ignored.voiceprints(record)], model),
        [Voice.of(each.voice, each.seconds) for each in said],
    )
    names = household.name(said, _television(record, said))
    people, present = residents.everyone(record), {name for name in names if isinstance(name, str)}

    def allowed(name: str | Unnamed, voice: Voice, at: datetime) -> bool:
        willing = {each.id for each in people.values() if each.consented(Consent.REFLECTION, at)}
        if name is not Unnamed.UNSURE:
            return name in willing
        # A turn that is too short to name might be the one person's who said no.
        nearest = household.nearest(voice)
        return present <= willing and nearest is not None and nearest[0] in willing

    return [
        name if allowed(name, voice, at) else Unnamed.STRANGER
        for name, voice, at in zip(names, voices, arrived, strict=True)
    ]


def numbered(record: Database, model: VoiceModel, said: Sequence[Utterance]) -> list[str | Unnamed]:
    """Name every voice, adding "Speaker 1", "Speaker 2" and so on to the record as they appear."""
    voices = [Voice.of(each.voice, each.seconds) for each in said]
    household = Household(residents.voiceprints(record), model)
    groups = tell_apart(voices, model.same)
    pools = [pooled(voices[each] for each in members) for members in groups]
    matches = [household.nearest(pool) or ("", -1.0) for pool in pools]
    known = {each.resident: float(each.seconds.sum()) for each in residents.voiceprints(record)}
    names: dict[int, str | Unnamed] = {}
    for members, pool, (speaker, likeness) in zip(groups, pools, matches, strict=True):
        # Voices that were told apart here are two people, however like one earlier speaker they both are.
        likest = likeness == max(score for who, score in matches if who == speaker)
        who = speaker if likest and likeness >= model.floor else _next_speaker(record)
        if pool.seconds > known.get(who, 0.0) and known.get(who, 0.0) < NEEDED_SECONDS:
            longest = sorted((said[each] for each in members), key=lambda each: -each.seconds)[:_MOST_VECTORS]
            residents.put_voiceprint(record, voiceprint_of(who, longest, model))
        names |= dict.fromkeys(members, who)
    return [names[index] for index in range(len(said))]


def _next_speaker(record: Database) -> str:
    taken = set(residents.names(record).values())
    return resident_called(record, next(name for each in count(1) if (name := f"Speaker {each}") not in taken)).id


def resident_called(record: Database, name: str) -> Resident:
    """The resident with a name in a store of imported files, added as consenting if need be."""
    for resident in residents.everyone(record).values():
        if resident.name == name:
            return resident
    resident = Resident(residents.new_id(), name, consents={Consent.REFLECTION: from_epoch(0)})
    residents.put(record, resident)
    return resident


def _television(record: Database, said: Sequence[Utterance]) -> list[bool]:
    """For each utterance, whether the tagger heard a television or a media player in its room was playing."""
    reported = (
        events.reported(record, Period(said[0].start - _STILL_PLAYING, said[-1].end + _STILL_PLAYING)) if said else []
    )
    playing = [event for event in reported if event.kind is EventKind.MEDIA]
    return [
        each.television
        or any(on.room == each.room and gap(on, each) < _STILL_PLAYING.total_seconds() for on in playing)
        for each in said
    ]
