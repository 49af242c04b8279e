import tomllib
from dataclasses import replace
from pathlib import Path
from string import Formatter

import pytest

from homesense.report import words
from homesense.report.prose import is_grounded
from tests.app.callers import ANA
from tests.dynamics.talk import week_of
from tests.report.record import keep

TABLES = {
    path.stem: tomllib.loads(path.read_text(encoding="utf-8"))
    for path in Path(words.__file__).with_name("wording").glob("*.toml")
}


def shape(value):
    if isinstance(value, dict):
        return {key: shape(each) for key, each in value.items()}
    if isinstance(value, list):
        return [shape(each) for each in value]
    return {field for _, field, _, _ in Formatter().parse(value) if field}


@pytest.mark.parametrize("language", TABLES.keys() - {"en"})
def test_a_translation_has_every_sentence_with_its_fields(language):
    assert shape(TABLES[language]) == shape(TABLES["en"])


def test_a_greek_home_gets_a_greek_report(home):
    home.house.choose_settings(replace(home.house.settings, languages=("el", "en")))
    keep(home.house.store, week_of(pairs=[("Ana", "Ben")], warmth=0.6))
    home.wait(days=7)
    home.keep_house()
    report = home.ask(ANA, "GET", "residents/me/report")
    assert (report["language"], report["summary"]) == ("el", "Αυτή την εβδομάδα οι κουβέντες μας είχαν ζεστασιά.")
    assert {word for word in report["markdown"].split() if word.isascii() and word.isalpha()} <= {"Ana", "Ben"}


def test_a_greek_rewording_may_add_nothing():
    say = words.wording_for(("el",))
    facts = say("summaries.good", good=say("dimensions_in_sentence.warmth"))
    added = ["καβγάδες", "τρεις εντάσεις", "πράσινο", "Μαρτίου", "Ελένη"]
    assert is_grounded(facts, facts, [], say)
    assert not [each for each in added if is_grounded(f"{facts[:-1]} {each}.", facts, [], say)]
