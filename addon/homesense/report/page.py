"""The report as one printable page. It has no script, and loads nothing."""

from html import escape

from homesense.report.charts import connection_ring, history_chart
from homesense.report.household import Report, Theme

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_STYLE = """
:root { --ink: #27231f; --soft: #665e55; --rule: #e4ddd3; --green: #2f8558; --amber: #c98100; --grey: #9a948c }
* { box-sizing: border-box; print-color-adjust: exact }
html { font: 16px/1.45 system-ui, sans-serif; color: var(--ink); background: #fffdf9 }
body { max-width: 52rem; margin: 0 auto; padding: 2rem 1.25rem; overflow-wrap: anywhere }
h1, h2, h3, p, ul, ol { margin: 0 }
h1 { font: 600 2rem/1.2 Georgia, serif }
h2 { font: 600 1.2rem/1.3 Georgia, serif; margin: 1.5rem 0 .5rem; break-after: avoid }
h3 { font-size: 1rem }
header { display: flex; gap: 1rem; align-items: center; justify-content: space-between }
.summary { font-size: 1.15rem; margin-top: .5rem }
.soft, footer { color: var(--soft); font-size: .875rem }
figure { margin: 0; flex: 0 0 7rem; text-align: center }
figure svg { width: 5rem }
.lamps { display: grid; grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr)); gap: .6rem }
.lamps { margin: 1.1rem 0 .4rem }
.lamp { display: flex; flex-direction: column; border: 1px solid var(--rule); border-radius: .7rem; padding: .7rem }
.lamp p { font-size: .875rem; flex: 1 }
.lamp h3 .soft { font-weight: 400 }
.dot { display: inline-block; width: .8em; height: .8em; border-radius: 50%; margin-right: .35em }
.dot { background: var(--lit) }
.green { --lit: var(--green) } .amber { --lit: var(--amber) } .grey { --lit: var(--grey) }
svg circle { fill: var(--lit) } svg path { fill: none }
.axis { stroke: var(--rule) } .line { stroke: var(--grey) } .usual { stroke: var(--soft); stroke-dasharray: 3 3 }
svg .track, svg .arc { fill: none; stroke: var(--rule); stroke-width: 8 } svg .arc { stroke: #51709a }
svg text { font-size: 22px; font-weight: 600; text-anchor: middle; fill: var(--ink) }
ol, ul { padding-left: 1.3rem } ol li { margin-bottom: .35rem; font-weight: 600 } ol li p { font-weight: 400 }
.columns { columns: 20rem 2; column-gap: 2rem }
.columns section { break-inside: avoid; padding-bottom: .75rem }
footer { border-top: 1px solid var(--rule); margin-top: 1rem; padding-top: .6rem }
@page { margin: 12mm }
@media print { html.own { font-size: 10px } html.own .columns { columns: 3 } }
@media print { html { font-size: 11.5px; background: none } body { padding: 0; max-width: none } }
"""


def page_of(report: Report) -> str:
    """The whole report. Every piece of text is escaped."""
    say, week = report.say, report.evidence.week
    connection = say("headings.connection")
    questions = (f"<li>{escape(each.question)}{_tag('p', each.because, 'soft')}</li>" for each in report.questions)
    return "\n".join(
        [
            f'<!doctype html>\n<html lang="{escape(say("language"))}" class="{"own" if report.own else "household"}">',
            '<head><meta charset="utf-8">',
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"{_tag('title', say('title') + ': ' + report.span)}<style>{_STYLE}</style></head><body>",
            f"<header><div>{_tag('h1', say('title'))}{_tag('p', report.span, 'soft')}",
            f"{_tag('p', report.summary, 'summary')}</div>",
            f"<figure>{connection_ring(week.connection, f'{connection}: {report.connection}')}",
            f'<figcaption class="soft">{escape(connection)}<br>{escape(report.connection)}</figcaption></figure>',
            f"</header><main>{_lamps(report)}",
            f"{_tag('h2', say('headings.questions'))}<ol>{''.join(questions)}</ol>",
            _own(report),
            _tag("h2", say("headings.themes")),
            f'<div class="columns">{"".join(_theme(report, each) for each in report.themes)}</div></main>',
            f"{_tag('footer', report.footer)}</body></html>\n",
        ]
    )


def _tag(name: str, text: str, style: str | None = None) -> str:
    opening = f'{name} class="{style}"' if style else name
    return f"<{opening}>{escape(text)}</{name}>"


def _lamps(report: Report) -> str:
    say, weeks = report.say, (*report.evidence.earlier, report.evidence.week)
    charted = any(lamp.value is not None for week in weeks for lamp in week.lamps.values())
    cards = []
    for dimension, lamp in weeks[-1].lamps.items():
        name = say(f"dimensions.{dimension}")
        label = say("headings.chart", lamp=name, weeks=len(weeks))
        cards.append(
            f'<section class="lamp"><h3><span class="dot {lamp.state}"></span>{escape(name)} '
            f"{_tag('span', say(f'colours.{lamp.state}'), 'soft')}</h3>{_tag('p', report.meaning(dimension))}"
            f"{history_chart([week.lamps[dimension] for week in weeks], label) if charted else ''}</section>"
        )
    key = _tag("p", say("headings.chart_key"), "soft") if charted else ""
    return f'<div class="lamps">{"".join(cards)}</div>{key}'


def _theme(report: Report, theme: Theme) -> str:
    notes = "".join(
        f'<p class="soft">{_tag("i", f"{label}:")} {escape(text)}</p>' for label, text in report.notes(theme)
    )
    return f"<section>{_tag('h3', theme.title)}{_tag('p', ' '.join(theme.observations))}{notes}</section>"


def _own(report: Report) -> str:
    say, own = report.say, report.own
    if own is None:
        return ""
    sections = [_tag("p", own.sentence)]
    sections += [
        _tag("h3", say("own.pair", name=pair.name)) + _tag("p", " ".join(pair.sentences)) for pair in own.pairs
    ]
    if own.moments:
        moments = "".join(_tag("li", each) for each in own.moments)
        sections.append(f"{_tag('h3', say('own.moments'))}<ul>{moments}</ul>{_tag('p', report.moments_note, 'soft')}")
    inner = "".join(f"<section>{each}</section>" for each in sections)
    return f'{_tag("h2", say("headings.own", name=own.name))}<div class="columns">{inner}</div>'
