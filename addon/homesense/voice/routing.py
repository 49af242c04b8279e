"""Where an announcement should go for one recipient, as things stand."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from homesense.domain.house import Mode
from homesense.domain.people import Consent
from homesense.domain.voice import Announcement, Fallback, Priority, Reason, Recipient, Result
from homesense.privacy.reach import Directory
from homesense.voice.locator import Locator

PHONE = Result("played", phone=True)
_SURE = 0.8  # More than a likely voice, or a phone on a table, gives alone.


@dataclass(frozen=True)
class Outlet:
    """A sentinel, or else one of Home Assistant's entities, and its room."""

    room: str
    id: str
    sentinel: bool


@dataclass(frozen=True)
class Scene:
    """What can play just now, by room."""

    directory: Directory
    locator: Locator
    sentinels: Mapping[str, str]
    outputs: Mapping[str, str]
    in_call: bool


def is_discreet(announcement: Announcement, recipient: Recipient, directory: Directory) -> bool:
    """Whether what becomes of it must stay unseen. Whether someone is alone says where the others are."""
    shares = directory.consents(recipient.id, Consent.SHARE_ROOM)
    return recipient.kind == "resident" and (announcement.only_when_alone or not shares)


def refusal(announcement: Announcement, recipient: Recipient, scene: Scene) -> Reason | None:
    """Why it cannot be taken at all. This never depends on where anyone is."""
    resident = recipient.id if recipient.kind == "resident" else None
    if resident and not scene.directory.consents(resident, Consent.INTERCOM):
        return Reason.NO_CONSENT
    if announcement.priority is Priority.LOW and scene.directory.quiet(resident):
        return Reason.QUIET_HOURS
    rooms = {*scene.sentinels, *scene.outputs} if resident else {recipient.id}
    by_phone = resident and announcement.if_unknown is Fallback.PHONE
    return None if by_phone or _outlets(announcement, recipient, rooms, scene) else Reason.NO_SPEAKER


def route(announcement: Announcement, recipient: Recipient, scene: Scene) -> list[Outlet] | Result:
    """Where to play it now, or else PHONE or why not."""
    resident = recipient.id if recipient.kind == "resident" else None
    by_phone = resident and announcement.if_unknown is Fallback.PHONE
    if resident and not scene.directory.consents(resident, Consent.INTERCOM):
        return Result("failed", Reason.NO_CONSENT)
    if announcement.priority is not Priority.URGENT:
        if scene.directory.quiet(resident):
            return PHONE if by_phone else Result("waiting", Reason.QUIET_HOURS)
        if scene.in_call:  # In every room, or trying each in turn would show which one has the call.
            return Result("waiting", Reason.BUSY)
    if resident is None:
        return _outlets(announcement, recipient, [recipient.id], scene) or Result("waiting", Reason.NO_SPEAKER)
    return _follow(announcement, recipient, scene)


def _follow(announcement: Announcement, recipient: Recipient, scene: Scene) -> list[Outlet] | Result:
    trail, place = scene.locator.trail(recipient.id), scene.locator.place(recipient.id)
    if announcement.when_next_heard and not (trail.heard and trail.heard.at > announcement.made):
        return Result("waiting", Reason.NOT_HEARD)
    if (
        place
        and announcement.only_when_alone
        and not (place.confidence > _SURE and scene.locator.alone(recipient.id, place.room))
    ):
        return Result("waiting", Reason.PRIVATE)
    if place and (outlets := _outlets(announcement, recipient, [place.room], scene)):
        return outlets
    if announcement.if_unknown is Fallback.PHONE:
        return PHONE
    rooms = []
    if announcement.if_unknown is Fallback.LAST_ROOM and place is None and trail.last_room:
        rooms = [trail.last_room]
    elif announcement.if_unknown is Fallback.EVERYWHERE:
        rooms = [room for room in {*scene.sentinels, *scene.outputs} if scene.directory.mode(room) is not Mode.OFF]
    outlets = [] if trail.home is False else _outlets(announcement, recipient, rooms, scene)
    return outlets or Result("waiting", Reason.NO_SPEAKER if place else Reason.NOT_HEARD)


def _outlets(announcement: Announcement, recipient: Recipient, rooms: Iterable[str], scene: Scene) -> list[Outlet]:
    directory = scene.directory
    words_may_go = announcement.spoken_in is None or directory.reach(announcement.sender).cloud_speech
    # Everyone can see an entity play.
    outputs = scene.outputs if words_may_go and not is_discreet(announcement, recipient, directory) else {}
    return [
        Outlet(room, scene.sentinels.get(room) or outputs[room], room in scene.sentinels)
        for room in rooms
        if room in scene.sentinels or room in outputs
    ]
