"""Let a language model reword the opening paragraph, and keep only the sentences that add nothing to the evidence."""

import re
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

from homesense.llm import LanguageModel
from homesense.report.household import Report
from homesense.report.words import Wording
from homesense.store.given import utf8_in

DEFAULT_PROMPT = Path(__file__).with_name("prompt.txt")
_MOST_SENTENCES = 4
_LONGEST_SENTENCE = 240
_MOST_TOKENS = 300
_SCHEMA = {
    "type": "object",
    "properties": {"sentences": {"type": "array", "items": {"type": "string"}, "maxItems": _MOST_SENTENCES}},
    "required": ["sentences"],
}
_WORD = re.compile(r"\d+(?:[.,:]\d+)*|[^\W\d_]+")
# Nobody's words are in the evidence, so a quotation is invented. So is a link, or any markup.
_NOT_PLAIN = re.compile(r"[\"\u201c\u201d\u201e«»<>\[\]`*_#@/\\]|(?<!\w)['\u2018]|\.\w")


def prompt_in(path: Path) -> str:
    """The instructions in a file."""
    return utf8_in(path)


def facts_of(report: Report) -> str:
    """What the model is given: the household's observations, and never a resident's own part."""
    observed = (line for theme in report.themes if theme.id != "suggestions" for line in theme.observations)
    return "\n".join([report.summary, *observed])


def reworded(report: Report, model: LanguageModel, prompt: str, names: Iterable[str]) -> str | None:
    """A smoother opening paragraph, or None if no sentence passes. `names` are the residents'."""
    facts, people = facts_of(report), list(names)
    given = model.answer(prompt, facts, _SCHEMA, most_tokens=_MOST_TOKENS).get("sentences")
    texts = [each for each in given if isinstance(each, str)] if isinstance(given, list) else []
    sentences = [each for text in texts for each in re.split(r"(?<=[.!?]) ", " ".join(text.split()))]
    kept = [each for each in dict.fromkeys(sentences) if is_grounded(each, facts, people, report.say)]
    return " ".join(kept[:_MOST_SENTENCES]) or None


def is_grounded(sentence: str, facts: str, names: Iterable[str], say: Wording) -> bool:
    """Whether a sentence's numbers, dates and names are all in the facts, and it leaves the lamps alone."""
    written, stated = _WORD.findall(sentence), _WORD.findall(facts)
    words, known = ([each.casefold() for each in some] for some in (written, stated))
    if not words or len(sentence) > _LONGEST_SENTENCE or not sentence.isprintable() or _NOT_PLAIN.search(sentence):
        return False
    numbers, guarded, banned, openers = (
        set(say(f"prose.{each}").casefold().split()) for each in ("numbers", "guarded", "banned", "openers")
    )
    # "May" and "March" are also verbs; as dates they are capitalised, which the last check sees.
    guarded |= {each.casefold() for each in (*say.get("months"), *say.get("weekdays"))} - {"may", "march"}
    guarded |= {each.casefold() for name in names for each in _WORD.findall(name)}
    if banned.intersection(words) or guarded.intersection(words).difference(known):
        return False
    # A number must count the same thing, or "7 days" would let "7 quarrels" through.
    counted = {pair for pair in pairwise([*words, ""]) if pair[0] in numbers or not pair[0].isalpha()}
    if not counted <= set(pairwise(known)):
        return False
    capitals = {each for each in written[1:] if not each.islower() and each.isalpha() and each.lower() != each}
    return capitals <= set(stated) and (words[0] in known or words[0] in openers)
