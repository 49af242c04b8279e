"""Compare words by their sound, since Whisper spells an unfamiliar name differently every time."""

import re
import unicodedata

from rapidfuzz.distance import Levenshtein

_GREEK = "α a β v γ g δ d ε e ζ z η i θ t ι i κ k λ l μ m ν n ξ ks ο o π p ρ r σ s τ t υ i φ f χ k ψ ps ω o"  # noqa: RUF001
_LATIN = str.maketrans(dict(zip(_GREEK.split()[::2], _GREEK.split()[1::2], strict=True)))
# In order: each rule sees the result of those before it.
_SAME_SOUND = [
    (re.compile(pattern), sound)
    for pattern, sound in (
        ("ph", "f"),
        ("c(?=[eiy])", "s"),
        ("qu|[cq]", "k"),
        ("x", "ks"),
        ("z", "s"),
        ("y", "i"),
        ("(?<=.)h|(?<=[aeo])w", ""),
        (r"(.)\1+", r"\1"),
    )
]
_VOWELS = re.compile("[aeiou]+")
# With fewer syllables, another vowel makes another name: Nora and Nara.
_SYLLABLES_FOR_A_LOOSE_VOWEL = 3


def plain(text: str) -> str:
    """Lower-case words with no accents or punctuation, one space apart. Decimal points stay."""
    letters = "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    return " ".join(re.findall(r"\d+[.,]\d+|[^\W_]+", letters))


def once_through(text: str) -> str:
    """A text that Whisper looped in, up to where it began again.

    Cut off anywhere else, "Help me with this. Help me" would end in a cry. "Help, help, help" is still one.
    """
    written = text.split()
    words = [plain(word) for word in written]
    for again in range(1, len(words)):
        *whole, last = words[again:]
        for first in range(again if whole else 1):  # A lone last word may well have been said twice.
            if words[first : first + len(whole)] == whole and words[first + len(whole)].startswith(last):
                return " ".join(written[:again])
    return text


def sound_of(words: str) -> str:
    """A rough Latin spelling that is the same for "Kokora", "Co-cora" and their Greek."""
    sound = "".join(word.translate(_LATIN) for word in plain(words).split())
    for pattern, replacement in _SAME_SOUND:
        sound = pattern.sub(replacement, sound)
    return sound


def sounds_like(words: str, name: str) -> bool:
    """Whether the words are a spelling of the name. A long name may have one vowel blurred."""
    heard, wanted = sound_of(words), sound_of(name)
    if _VOWELS.split(heard) != _VOWELS.split(wanted):
        return False
    vowels = list(zip(_VOWELS.findall(heard), _VOWELS.findall(wanted), strict=True))
    return sum(one != other for one, other in vowels) <= (len(vowels) >= _SYLLABLES_FOR_A_LOOSE_VOWEL)


def likeness(words: str, name: str) -> float:
    """From 0 for no sound in common to 1 for the same sounds."""
    return Levenshtein.normalized_similarity(sound_of(words), sound_of(name))


def clipped(name: str) -> list[str]:
    """The name without its first syllable and without its last, which is how most near misses sound."""
    pattern = "".join("a" if _VOWELS.fullmatch(sound_of(letter)) else "-" for letter in name)
    vowels = list(_VOWELS.finditer(pattern))
    if len(vowels) <= 1:
        return []
    return [name[vowels[1].start() - 1 :].strip().capitalize(), name[: vowels[-2].end()]]
