"""What the memory aid keeps for a resident."""

from dataclasses import dataclass, field
from datetime import datetime


@dataclass(frozen=True)
class Memory:
    """Something that a resident told Kokora. `importance` is from 0 to 1."""

    id: str
    text: str = field(repr=False)
    at: datetime
    importance: float
