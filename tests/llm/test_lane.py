"""Ollama inside a real engine."""

import threading
from dataclasses import replace
from functools import partial
from unittest.mock import Mock

import pytest

from homesense.domain.clock import NEVER, Period, from_epoch
from homesense.domain.settings import Config, OllamaChoice
from homesense.store import exchanges
from tests.app.callers import ADMIN, ANA, BEN, NOBODY, login
from tests.app.home import Home
from tests.dynamics.talk import PAIRS, talk, week_of
from tests.llm.fake import FakeOllama, reply, scores
from tests.report.record import keep


@pytest.fixture
def point_at(monkeypatch):
    return lambda url: monkeypatch.setattr("tests.app.home.Config", partial(Config, ollama=OllamaChoice("m", url)))


@pytest.fixture
def home(tmp_path, puppets, fake, point_at):
    point_at(fake.url)
    with Home(tmp_path / "data", puppets) as home:
        home.furnish()
        home.join("Cleo")
        for caller in (ANA, BEN):
            agree(home, caller, fake.url)
        home.wait(hours=5)
        yield home


def agree(home, caller, url):
    return home.status(caller, "POST", "residents/me/ollama", {"agree": True, "url": url})


def work(home):
    while home.engine.ollama.step():
        pass


def readers(home):
    return [each.reading.reader for each in exchanges.within(home.record, Period(from_epoch(0), NEVER))]


def problems(home):
    return {each["kind"]: each["detail"] for each in home.state["problems"] if "ollama" in each["kind"]}


def test_only_talk_whose_people_had_all_agreed_is_sent(home, fake):
    with_unsure = talk(0, 21)
    with_unsure = replace(with_unsure, turns=(*with_unsure.turns[:3], replace(with_unsure.turns[3], speaker=None)))
    keep(home.house.store, [talk(0, 17), talk(0, 19), talk(0, 20, PAIRS[1]), with_unsure])
    work(home)
    assert (readers(home), len(fake.prompts)) == (["test", "ollama:m", "test", "test"], 1)
    assert (home.state["models"]["reader"], problems(home)) == ("ollama:m", {})


def test_withdrawing_or_pausing_holds_talk_back(home, fake):
    keep(home.house.store, [talk(0, 19)])
    home.ask(NOBODY, "POST", "pause")
    work(home)
    home.ask(ANA, "POST", "resume")
    assert home.ask(BEN, "POST", "residents/me/ollama", {"agree": False})["agreed"] is False
    work(home)
    assert fake.prompts == []


def test_a_new_address_gets_no_words(home, fake, point_at):
    keep(home.house.store, [talk(0, 19)])
    with FakeOllama() as new:
        point_at(new.url)
        home.restart()
        work(home)
    assert (new.prompts, problems(home)) == ([], {"ollama_not_agreed": new.url})
    assert home.ask(ANA, "GET", "residents/me/ollama") == {"url": new.url, "model": "m", "agreed": False}
    assert (agree(home, ANA, fake.url), agree(home, ANA, new.url)) == (409, 200)


def test_a_language_that_fails_the_self_test_keeps_the_built_in_reader(home, fake):
    fake.languages = {"en"}
    home.ask(ADMIN, "PATCH", "settings", {"languages": ["en", "el"]})
    greek = talk(0, 20)
    keep(
        home.house.store,
        [talk(0, 19), replace(greek, turns=tuple(replace(t, language="el") for t in greek.turns))],
    )
    work(home)
    assert readers(home) == ["ollama:m", "test"]
    assert "failed its self-test in el" in problems(home)["ollama_unusable"]


@pytest.mark.parametrize("failure", [(500, {}, {}), reply(scores(tension=7))])
def test_a_failure_on_the_third_of_five_leaves_each_counted_once(home, fake, failure, caplog):
    keep(home.house.store, [talk(0, 19 + index / 2) for index in range(5)])
    fake.answer = lambda _: failure if len(fake.prompts) == 3 else reply(scores(joy=0.5))
    work(home)
    assert readers(home)[2:] == ["test", "ollama:m", "ollama:m"]
    home.restart()
    work(home)
    assert (readers(home), len(fake.prompts), problems(home)) == (["ollama:m"] * 5, 6, {})
    assert "marzipan" not in caplog.text


def test_an_absent_ollama_is_soon_tried_again_and_a_failing_model_seldom(home, fake, monkeypatch):
    def rests():
        return [(lane.step(), lane.rest_seconds)[1] for _ in range(3)]

    lane = home.engine.ollama
    with monkeypatch.context() as away:
        away.setattr("httpx.Client.send", Mock(side_effect=ConnectionRefusedError))
        assert rests() == [15, 15, 15]
    keep(home.house.store, [talk(0, 19 + index / 2) for index in range(3)])
    fake.answer = lambda _: (500, {}, {})
    assert rests() == [15, 300, 300]


def test_a_hung_ollama_holds_nothing_up_and_revives_nothing(home, fake):
    asked, released = threading.Event(), threading.Event()
    fake.answer = lambda _: (asked.set(), released.wait(), reply(scores()))[-1]
    keep(home.house.store, [talk(0, 19)])
    waiting = threading.Thread(target=home.engine.ollama.step)
    waiting.start()
    try:
        assert asked.wait(60)
        home.chat("boiler")
        home.settle()
        assert readers(home) == ["test", "puppets"]
        assert home.ask(NOBODY, "POST", "pause")["pause"]["paused"]
        home.ask(ANA, "DELETE", "residents/me")
    finally:
        released.set()
        waiting.join()
    assert readers(home) == []


def test_the_report_is_reworded_once_everyone_agrees_and_no_lamp_moves(home, fake):
    keep(home.house.store, week_of(1, warmth=0.6))
    (home.folder / "prompt.txt").write_text("Be brief.")
    fake.answer = lambda _: reply({"sentences": ["We were kind. Ben shouted on Friday.", "Our tension is green."]})
    work(home)
    plain = home.ask(NOBODY, "GET", "report")
    assert (fake.prompts, plain["reworded_by"]) == ([], None)
    agree(home, login("Cleo"), fake.url)
    work(home)
    smooth = home.ask(NOBODY, "GET", "report")
    assert (smooth["summary"], fake.requests[-1][1]["system"]) == ("We were kind.", "Be brief.")
    assert {key for key in plain if plain[key] != smooth[key]} == {
        "summary",
        "reworded_by",
        "markdown",
        "html",
    }
