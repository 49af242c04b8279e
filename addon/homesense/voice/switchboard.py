"""What a call works with, and who makes one."""

from dataclasses import dataclass

from homesense.privacy.house import House
from homesense.privacy.reach import Directory
from homesense.sentinels.speakers import Speakers
from homesense.voice.echoes import Echoes
from homesense.voice.ends import BrowserEnd, Overhear
from homesense.voice.link import Link
from homesense.voice.locator import Locator
from homesense.voice.mouthpiece import Mouthpiece


@dataclass(frozen=True)
class Switchboard:
    """What a call works with."""

    house: House
    directory: Directory
    locator: Locator
    speakers: Speakers
    link: Link
    mouthpiece: Mouthpiece
    echoes: Echoes
    overhear: Overhear


@dataclass(frozen=True)
class Dialler:
    """Who is calling: from a browser, or from a `sentinel` in a `room`."""

    name: str | None
    resident: str | None = None
    login: str | None = None
    browser: BrowserEnd | None = None
    sentinel: str = ""
    room: str = ""
    sure: bool = True
    """Whether it is beyond doubt who they are, as dropping in needs."""
