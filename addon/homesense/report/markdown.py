"""The report as Markdown."""

import re
from collections.abc import Iterator

from homesense.report.household import Report

# Whatever could make a name into a link, an image, a tag or emphasis.
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$@]|:(?=//)|(?<=www)\.")


def markdown_of(report: Report) -> str:
    """The whole report. Names are text, and never markup."""
    return "\n\n".join(_blocks(report)) + "\n"


def _plain(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def _blocks(report: Report) -> Iterator[str]:
    say = report.say
    yield f"# {say('title')}: {report.span}"
    yield _plain(report.summary)
    yield "\n".join(
        [
            *(
                f"- **{say(f'dimensions.{each}')}: {say(f'colours.{lamp.state}')}.** {report.meaning(each)}"
                for each, lamp in report.evidence.week.lamps.items()
            ),
            f"- **{say('headings.connection')}:** {report.connection}",
        ]
    )
    yield f"## {say('headings.questions')}"
    yield "\n".join(f"{number}. {each.question} *{each.because}*" for number, each in enumerate(report.questions, 1))
    yield from _own(report)
    yield f"## {say('headings.themes')}"
    for theme in report.themes:
        yield f"### {theme.title}"
        yield " ".join(theme.observations)
        if notes := report.notes(theme):
            yield "\n".join(f"- *{label}:* {text}" for label, text in notes)
    yield f"---\n\n{_plain(report.footer)}"


def _own(report: Report) -> Iterator[str]:
    say, own = report.say, report.own
    if own is None:
        return
    yield f"## {_plain(say('headings.own', name=own.name))}"
    yield own.sentence
    for pair in own.pairs:
        yield f"### {_plain(say('own.pair', name=pair.name))}"
        yield " ".join(pair.sentences)
    if own.moments:
        yield f"### {say('own.moments')}"
        yield "\n".join(f"- {_plain(each)}" for each in own.moments)
        yield report.moments_note
