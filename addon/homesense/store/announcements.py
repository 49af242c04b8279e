"""Announcements that wait. They are words, so they lie outside backups, and their sound is sealed."""

import json
import os
from collections.abc import Collection
from dataclasses import asdict

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305

from homesense.domain.audio import Samples, from_pcm, to_pcm
from homesense.domain.clock import from_epoch
from homesense.domain.voice import Announcement, Fallback, Priority, Recipient
from homesense.store.database import Database

_NONCE_BYTES = 12


class Outbox:
    """An announcement stays until it has no recipient left."""

    def __init__(self, words: Database, key: bytes) -> None:
        self._words, self._cipher = words, ChaCha20Poly1305(key)

    def add(self, announcement: Announcement, recipients: Collection[Recipient], sound: Samples | None) -> None:
        """Keep one durably."""
        times = {"made": announcement.made.timestamp(), "expires": announcement.expires.timestamp()}
        nonce, name = os.urandom(_NONCE_BYTES), announcement.id
        sealed = None if sound is None else nonce + self._cipher.encrypt(nonce, to_pcm(sound), name.encode())
        with self._words.transaction():
            content = json.dumps(asdict(announcement) | times)
            self._words.run("INSERT INTO announcements VALUES (?, ?, ?)", name, content, sealed)
            for each in recipients:
                self._words.run("INSERT INTO recipients VALUES (?, ?, ?)", name, each.kind, each.id)

    def waiting(self) -> list[tuple[Announcement, set[Recipient]]]:
        """Each announcement with those whom it has yet to reach, oldest first."""
        found = []
        for name, content in self._words.run("SELECT id, content FROM announcements ORDER BY rowid"):
            values = json.loads(content)
            values |= {key: from_epoch(values[key]) for key in ("made", "expires")}
            values |= {"priority": Priority(values["priority"]), "if_unknown": Fallback(values["if_unknown"])}
            rows = self._words.run("SELECT kind, id FROM recipients WHERE announcement = ?", name)
            found.append((Announcement(**values), {Recipient(*row) for row in rows}))
        return found

    def sound(self, name: str) -> Samples | None:
        """An announcement's sound, if it has one that opens."""
        rows = self._words.run("SELECT sound FROM announcements WHERE id = ? AND sound IS NOT NULL", name)
        try:
            sealed = rows[0][0]
            return from_pcm(self._cipher.decrypt(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:], name.encode()))
        except (IndexError, InvalidTag):
            return None

    def remove(self, name: str, recipients: Collection[Recipient]) -> None:
        """Take some recipients off an announcement. With the last, its words go, from the journal too."""
        words = self._words
        with words.held():
            with words.transaction():
                for each in recipients:
                    sql = "DELETE FROM recipients WHERE announcement = ? AND kind = ? AND id = ?"
                    words.run(sql, name, each.kind, each.id)
                gone = words.run(
                    "DELETE FROM announcements WHERE id NOT IN (SELECT announcement FROM recipients) RETURNING id"
                )
            if gone:
                words.scrub(rewrite=False)
