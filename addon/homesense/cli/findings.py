"""What `homesense analyze` found, for people."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, tzinfo

from rich.text import Text

from homesense.app.files import Findings
from homesense.cli.showing import console, reading_lines, serving_line
from homesense.domain.talk import Exchange, Turn
from homesense.domain.week import Colour, Lamp, Missing
from homesense.dynamics.lamps import NEEDED_DAYS, NEEDED_EXCHANGES

_LAMP_STYLES = {Colour.GREEN: "green", Colour.AMBER: "yellow", Colour.GREY: "dim"}


def show_findings(findings: Findings, zone: tzinfo) -> None:
    """Print the talk in time order, then the lamps, the files and the models."""
    analysis, out = findings.analysis, console()
    blocks = [(each.start, list(_exchange(each, findings.names, zone))) for each in analysis.exchanges]
    placed = {turn for exchange in analysis.exchanges for turn in exchange.turns}
    if others := [turn for turn in analysis.turns if turn not in placed]:
        heading = Text(f"Other voices spoke {len(others)} times. Their words were dropped.", style="dim")
        blocks.append((analysis.turns[-1].end, [heading]))
    for pause in analysis.pauses:
        line = f"{_when(pause.start, zone)}  Paused by voice until {pause.end.astimezone(zone):%H:%M}"
        blocks.append((pause.start, [Text(line, style="magenta")]))
    for _, lines in sorted(blocks, key=lambda block: block[0]):
        out.print(*lines, "", sep="\n")
    if not blocks:
        out.print("No words were heard.\n")
    week = findings.week
    out.print(f"Lamps, {week.first_day:%-d %b} to {week.last_day:%-d %b %Y}", style="cyan")
    for dimension, lamp in week.lamps.items():
        out.print(f"  {dimension:<12}{lamp.state:<7}{_why(lamp)}", style=_LAMP_STYLES[lamp.state])
    outcomes = Counter(result.outcome for result in analysis.files.values())
    out.print("\nFiles", style="cyan")
    out.print("  " + ", ".join(f"{count} {outcome.replace('_', ' ')}" for outcome, count in outcomes.most_common()))
    out.print("\nModels", style="cyan")
    out.print(*(f"  {serving_line(*pair)}" for pair in findings.serving.items()), sep="\n")


def _exchange(exchange: Exchange, names: Mapping[str, str], zone: tzinfo) -> Iterator[Text]:
    people = [names[each] for each in exchange.participants]
    yield Text(f"{_when(exchange.start, zone)}  {', '.join(exchange.rooms)}: {', '.join(people)}", style="cyan")
    yield from _turns(exchange.turns, names, zone)
    if exchange.reading:
        yield from (Text("  ") + line for line in reading_lines(exchange.reading, names))
    else:
        yield Text("  One speaker alone is not read." if len(people) == 1 else "  Not read.", style="dim")


def _turns(turns: Sequence[Turn], names: Mapping[str, str], zone: tzinfo) -> Iterator[Text]:
    speakers = [names.get(turn.speaker or "", "(unsure)") for turn in turns]
    width = max(map(len, speakers))
    for turn, speaker in zip(turns, speakers, strict=True):
        yield Text.assemble((f"  {turn.start.astimezone(zone):%H:%M:%S}  ", "dim"), f"{speaker:<{width}}  {turn.text}")


def _when(instant: datetime, zone: tzinfo) -> str:
    return f"{instant.astimezone(zone):%a %-d %b %Y, %H:%M}"


def _why(lamp: Lamp) -> str:
    if lamp.reason is None:
        return f"{lamp.value:.2f}"
    return {
        Missing.TOO_FEW_EXCHANGES: f"needs {NEEDED_EXCHANGES} conversations, and has {lamp.exchanges}",
        Missing.TOO_FEW_DAYS: f"needs talk on {NEEDED_DAYS} days, and has {lamp.days}",
        Missing.CANNOT_JUDGE: "the reader cannot judge this in that language",
        Missing.NONE_HEARD_YET: "none heard yet",
    }[lamp.reason]
