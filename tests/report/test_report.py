import json
import re
from datetime import UTC
from html.parser import HTMLParser

import pytest
from hypothesis import HealthCheck, given, settings
from markdown_it import MarkdownIt

from homesense.pipeline.speakers import resident_called
from homesense.report import words
from homesense.report.document import report_document
from homesense.report.evidence import evidence_in
from homesense.report.household import report_of
from homesense.report.markdown import markdown_of
from homesense.report.own import own_part
from homesense.report.page import page_of
from homesense.report.prose import is_grounded
from homesense.store.folder import Kind, open_store
from tests.dynamics.talk import PAIRS, SUNDAY, TALKS, talk, week_of
from tests.report.record import keep

ENGLISH = words.wording_for(("en",))
some = settings(deadline=None, max_examples=30, suppress_health_check=list(HealthCheck))


def report(talks, name=None):
    with open_store(None, Kind.FILES) as store:
        keep(store, talks)
        own = name and own_part(store.record, resident_called(store.record, name), SUNDAY, UTC, ENGLISH)
        return report_of(evidence_in(store.record, SUNDAY, UTC), ENGLISH, own)


def everything(written):
    return "\n".join([markdown_of(written), page_of(written), json.dumps(report_document(written))])


@some
@given(TALKS)
def test_any_week_has_nine_themes_and_three_questions_and_names_nobody(talks):
    written = report(talks)
    assert len([theme for theme in written.themes if theme.observations]) == 9
    assert len({each.question for each in written.questions}) == 3
    assert {each.because for each in written.questions} <= {line for one in written.themes for line in one.observations}
    assert not re.search(
        r"\b(Ana|Ben|Cleo|marzipan|kitchen\"|\d\d:\d\d|(Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day)",
        everything(written),
    )


@some
@given(TALKS)
def test_ones_own_part_owes_nothing_to_other_peoples_talk(talks):
    mine = [each for each in talks if "Ana" in each.participants]
    assert report(talks, "Ana").own == report(mine, "Ana").own


def test_the_household_cannot_tell_whose_quarrel_it_was_or_when():
    versions = {
        everything(report([*week_of(warmth=0.5), talk(day, 12, pair, tension=0.9, incident="quarrel")]))
        for day in (0, 6)
        for pair in PAIRS
    }
    assert len(versions) == 1


def test_a_couples_quarrels_are_only_in_their_own_copies():
    talks = week_of(pairs=PAIRS[:1], tension=0.8, incident="quarrel", seconds=(9, 1))
    assert not re.search("quarrel|main voice|making up", markdown_of(report(talks)))
    ana, ben = (report(talks, name).own for name in ("Ana", "Ben"))
    assert ana.moments[0].endswith("a quarrel, with Ben")
    assert ana.pairs[0].sentences == ben.pairs[0].sentences


def test_hard_moments_do_not_crowd_out_good_ones():
    own = report([talk(0, 1, incident="warm_moment"), *week_of(incident="quarrel")], "Ana").own
    assert (own.moments[0], own.moments[-1]) == (
        "Monday 2 March, 01:00: a warm moment, with Ben",
        "And 5 more.",
    )


def test_an_unheard_week_is_not_called_calm():
    written = report([])
    assert {theme.id: theme.observations for theme in written.themes}["watch"] == ("Too little was heard to say.",)
    assert written.evidence.week.connection is None


class Tags(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = set()
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.found |= {tag, *dict(attrs)}


@pytest.mark.parametrize("name", ['<img src="x">', "![a](b)", "[a](b) `c`", '"><script>', "{name}"])
def test_a_name_is_never_markup_and_the_page_loads_nothing(name):
    talks = week_of(pairs=[("Ana", name)], warmth=0.8, incident="warm_moment")
    for written in (report(talks, "Ana"), report(talks, name)):
        page = page_of(written)
        for html in (page, MarkdownIt().render(markdown_of(written))):
            assert not Tags(html).found & {"img", "a", "script", "link", "code", "src", "href"}
        assert "svg" in Tags(page).found
        assert not re.search(r"url\(|@import|https?:", page)


def test_a_translation_is_a_file_and_english_fills_its_gaps(tmp_path, monkeypatch):
    (tmp_path / "en.toml").write_bytes((words._FOLDER / "en.toml").read_bytes())  # noqa: SLF001
    (tmp_path / "xx.toml").write_text('[themes]\nwatch = "Vigilu"')
    monkeypatch.setattr(words, "_FOLDER", tmp_path)
    say = words.wording_for(("yy", "xx"))
    assert (say("themes.watch"), say("themes.overview")) == ("Vigilu", "Overview")


FACTS = "About 30 conversations were heard.\nThere was warmth in our talk.\nTranscripts were given for 7 days."


@pytest.mark.parametrize(
    ("sentence", "kept"),
    [
        ("We had about 30 conversations, and there was warmth in them.", True),
        ("It may be that we're doing well.", True),
        ("We had 31 conversations.", False),
        ("We had 7 laughs.", False),
        ("We laughed twice.", False),
        ("We had thirty-five conversations.", False),
        ("We were warm on tuesday.", False),
        ("We were warm in May.", False),
        ("We were warm on 2026-03-04.", False),
        ("We were warm yesterday.", False),
        ("We were glad of ana.", False),
        ("Maria was kind.", False),
        ("We were kind to Maria.", False),
        ("Our lamp is green.", False),
        ("We had a quarrel.", False),
        ('We said "thank you".', False),
        ("We suggest example.com for more.", False),
        ("...", False),
    ],
)
def test_a_models_sentence_must_keep_to_the_evidence(sentence, kept):
    assert is_grounded(sentence, FACTS, ["Ana"], ENGLISH) is kept
