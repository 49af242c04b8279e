import pytest

from tests.app.callers import ADMIN, ANA, BEN, NOBODY, automation, login
from tests.care.alerts.circle import DORA, ELI, VIC, carer


def names(circle):
    return [(each["name"], each["role"]) for each in circle["carers"]]


def test_a_circle_is_shown_to_those_in_it_while_the_resident_agrees(home, care):
    def roles():
        seen = (home.ask(each, "GET", "care")["residents"] for each in (ANA, DORA, VIC, BEN, ADMIN))
        return [next((each["role"] for each in found if each["name"] == "Ana"), None) for found in seen]

    assert roles() == ["self", "carer", "viewer", None, None]
    home.ask(ANA, "PATCH", "residents/me", {"consents": {"care": False}})
    home.restart()
    assert roles() == ["self", None, None, None, None]


def test_who_may_call_what(home, care):
    ana, callers = home.ids["Ana"], (ANA, DORA, VIC, BEN, ADMIN, automation("any"), NOBODY)
    for method, path, allowed in (
        ("PATCH", f"residents/{ana}/care", 1),
        ("GET", f"residents/{ana}/care/trends", 3),
        ("GET", "care", 5),
        ("GET", "care/alerts", 5),
    ):
        assert [home.status(each, method, path) for each in callers] == [200] * allowed + [403] * (7 - allowed), path


@pytest.mark.parametrize(
    "choices",
    [
        {"carers": [carer("Fay"), carer("Fay")]},
        {"carers": [carer("Ana")]},
        {"carers": [carer(f"Carer{each}") for each in range(21)]},
        {"carers": [carer("Fay", "doctor")]},
        {"carers": [carer("Fay") | {"id": "fay"}]},
        {"carers": [carer("Fay")], "share_words": True, "chosen": carer("Dora")["id"]},
        {"chosen": carer("Vic")["id"]},
    ],
)
def test_a_change_that_is_refused_changes_nothing(home, care, choices):
    before = home.ask(ANA, "GET", "care")
    assert home.status(ANA, "PATCH", "residents/me/care", choices) == 400
    assert home.ask(ANA, "GET", "care") == before


def test_a_chosen_carer_who_leaves_is_not_chosen_again_by_coming_back(care):
    dora, eli = carer("Dora"), carer("Eli")
    assert care.choose("Ana", chosen=eli["id"])["chosen"] == eli["id"]
    care.choose("Ana", carers=[dora])
    assert care.choose("Ana", carers=[dora, eli])["chosen"] == dora["id"]


def test_a_guardian_closes_at_once_and_opens_only_when_the_ward_agrees(home):
    path, eli = f"residents/{home.add_ward('Gran', ANA)}/care", carer("Eli")
    asked = home.ask(ANA, "PATCH", path, {"carers": [carer("Dora"), eli], "chosen": eli["id"], "share_words": True})
    assert (names(asked), asked["awaiting_agreement"]) == ([], ["carers", "share_words"])
    home.command("Ana", "Kokora, I agree.")
    assert names(home.ask(ANA, "PATCH", path)) == []
    home.command("Gran", "Kokora, I agree.")
    agreed = home.ask(ANA, "PATCH", path)
    assert (len(agreed["carers"]), agreed["chosen"], agreed["share_words"]) == (2, eli["id"], True)
    closed = home.ask(ANA, "PATCH", path, {"carers": [carer("Dora", "viewer"), carer("Fay")], "share_words": False})
    assert (names(closed), closed["share_words"]) == ([("Dora", "viewer")], False)
    home.wait(minutes=6)
    home.command("Gran", "Kokora, I agree.")
    assert names(home.ask(ANA, "PATCH", path)) == [("Dora", "viewer")]
    assert home.status(ELI, "PATCH", path) == 403


def test_what_a_guardian_asked_for_lapses_when_the_ward_takes_a_login(home):
    gran = home.add_ward("Gran", ANA)
    home.ask(ANA, "PATCH", f"residents/{gran}/care", {"carers": [carer("Ana")]})
    home.ask(login("Gran"), "POST", f"residents/{gran}/login")
    home.command("Gran", "Kokora, this is my login.")
    home.command("Gran", "Kokora, I agree.")
    assert names(home.ask(login("Gran"), "PATCH", "residents/me/care")) == []
