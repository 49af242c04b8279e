from urllib.parse import quote

from tests.app.callers import ANA, login

CLEO = login("Cleo")


def long_talk(home, minutes):
    for _ in range(minutes):
        home.chat("surprise")
        home.wait(seconds=50)


def test_an_export_holds_ones_own_and_nobody_elses(home):
    home.join("Cleo")
    lines = home.chat("shopping")
    home.settle()
    home.chat("surprise", people=("Ben", "Cleo"))
    home.settle()
    export = home.ask(ANA, "GET", "residents/me/export")
    assert [turn["text"] for each in export["exchanges"] for turn in each["turns"]] == lines
    assert export["voiceprint"]["vectors"][0] == home.puppets.vector("Ana").tolist()
    assert export["resident"]["held"] == {"exchanges": 1, "with_words": 1}


def test_two_talks_at_once_are_each_their_own_peoples(home):
    home.join("Cleo")
    home.join("Dan")
    start = home.now
    lines = home.chat("shopping")
    home.now = start
    home.chat("surprise", "study", ("Cleo", "Dan"))
    home.settle()
    assert home.words() == lines


def test_looking_in_does_not_open_what_was_said_meanwhile(home):
    home.join("Cleo")
    home.say("Cleo", "I am off to the shops now.")
    long_talk(home, 3)
    home.chat("marzipan")
    home.wait(seconds=50)
    long_talk(home, 3)
    home.say("Cleo", "Here I am back again.")
    home.settle()
    assert "marzipan" in str(home.words(ANA))
    assert "marzipan" not in str(home.words(CLEO))
    assert [each["reading"] for each in home.exchanges(CLEO)] == [None]


def test_paging_gives_each_exchange_once(home):
    home.join("Cleo")
    home.chat("shopping", people=("Ana", "Cleo"))
    home.settle()
    long_talk(home, 4)
    home.say("Cleo", "Here I am back again.")
    home.settle()
    pages, before = [], ""
    for _ in range(3):
        if page := home.ask(CLEO, "GET", f"residents/me/exchanges?limit=1{before}")["exchanges"]:
            pages += page
            before = f"&before={quote(page[-1]['start'])}"
    assert len(pages) == 2
    assert pages == home.exchanges(CLEO)
