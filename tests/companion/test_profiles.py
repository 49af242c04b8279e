"""Who may write and read what, and what is refused."""

import base64
import io
import os

import pytest
from PIL import Image

from tests.app.callers import ADMIN, ANA, BEN, NOBODY
from tests.companion.company import CLEO, DORA, carer, image

CALLERS = {"ana": ANA, "carer": CLEO, "viewer": DORA, "housemate": BEN, "admin": ADMIN, "nobody": NOBODY}
OWN, CARERS, CIRCLE = {"ana"}, {"ana", "carer"}, {"ana", "carer", "viewer"}
ALLOWED = {
    **dict.fromkeys(["GET ", "PATCH ", "GET /talks", "DELETE /talks", "DELETE /talks/x", "GET /illustrations"], OWN),
    **dict.fromkeys(["GET /illustrations/x", "DELETE /illustrations/x"], OWN),
    **dict.fromkeys(["PATCH /profile", "POST /personas", "PATCH /personas/x", "DELETE /personas/x"], CARERS),
    **dict.fromkeys(["PUT /personas/x/photo", "POST /drafts/x"], CARERS),
    **dict.fromkeys(["GET /profile", "GET /personas/x/photo"], CIRCLE),
}


@pytest.fixture
def ana(home):
    """The path of Ana's companion."""
    home.ask(ANA, "PATCH", "residents/me", {"consents": {"care": True}})
    home.ask(ANA, "PATCH", "residents/me/care", {"carers": [carer("Cleo", "carer"), carer("Dora", "viewer")]})
    return f"residents/{home.ids['Ana']}/companion"


def test_who_may_call_each_route(home, ana):
    def let_in(method, path):
        return {name for name, caller in CALLERS.items() if home.status(caller, method, path, {}) != 403}

    assert {each: let_in(each.split(" ")[0], ana + each.split(" ")[1]) for each in ALLOWED} == ALLOWED
    assert let_in("GET", "care/illustrator") == let_in("PUT", "care/illustrator") == {"admin"}
    home.ask(ANA, "PATCH", "residents/me", {"consents": {"care": False}})
    assert let_in("GET", f"{ana}/profile") == OWN


def test_edits_outlast_a_restart_and_bad_ones_change_nothing(home, ana):
    kept = home.ask(CLEO, "PATCH", f"{ana}/profile", {"revision": 0, "biography": "One.\nΔύο.", "avoid": ["war"]})
    for bad in ({"biography": "x" * 6001}, {"biography": "\0"}, {"avoid": [""]}, {"interests": ["x"] * 31}):
        assert home.status(CLEO, "PATCH", f"{ana}/profile", {"revision": 1, **bad}) == 400
    assert home.status(ANA, "PATCH", f"{ana}/profile", {"revision": 0, "biography": "Mine"}) == 409
    home.restart()
    assert home.ask(DORA, "GET", f"{ana}/profile") == kept

    (rose,) = home.ask(CLEO, "POST", f"{ana}/personas", {"name": "Rose"})["personas"]
    assert home.status(CLEO, "POST", f"{ana}/personas", {"name": "Roze"}) == 409
    edit = {"revision": 0, "manner": "Brisk"}
    assert home.status(BEN, "PATCH", f"residents/me/companion/personas/{rose['id']}", edit) == 404
    assert [home.status(CLEO, "PATCH", f"{ana}/personas/{rose['id']}", edit) for _ in range(2)] == [200, 409]
    assert home.ask(CLEO, "DELETE", f"{ana}/personas/{rose['id']}")["personas"] == []
    assert home.holding("Brisk") == set()


def test_a_photo_is_kept_small_upright_and_without_its_metadata(home, ana):
    def put(content):
        return home.status(CLEO, "PUT", path, {"picture": content and base64.b64encode(content).decode()})

    path = f"{ana}/personas/{home.ask(CLEO, 'POST', f'{ana}/personas', {'name': 'Rose'})['personas'][0]['id']}/photo"
    exif, taken = Image.Exif(), io.BytesIO()
    exif.update({0x0112: 6, 0x010E: "12 Fictional Street"})
    photo = Image.frombytes("RGB", (1000, 500), os.urandom(1_500_000))
    photo.paste("red", (0, 0, 200, 500))
    photo.save(taken, "JPEG", exif=exif)
    assert len(taken.getvalue()) > 64 * 1024
    assert [put(each) for each in (image(), image("WEBP"), taken.getvalue())] == [200] * 3
    assert [put(each) for each in (b"<svg/>", b"\x89PNG broken", image("GIF"), image() + bytes(2_700_000))] == [400] * 4
    kept = Image.open(io.BytesIO(base64.b64decode(home.ask(DORA, "GET", path)["picture"].partition(",")[2])))
    assert kept.size == (384, 768)
    assert kept.getpixel((192, 20)) == pytest.approx((255, 0, 0), abs=12)
    assert home.holding("Fictional") == set()
    assert (put(None), home.status(DORA, "GET", path)) == (200, 404)


def test_someone_with_no_login_agrees_aloud_and_their_guardian_reads_no_talk(home):
    path = f"residents/{home.add_ward('Gran', ANA)}/companion"
    chosen = home.ask(ANA, "PATCH", path, {"share_drafts": True})
    assert (chosen["share_drafts"], chosen["awaiting_agreement"]) == (False, ["share_drafts"])
    home.command("Gran", "Kokora, I agree.")
    assert home.ask(ANA, "GET", path)["share_drafts"]
    assert not home.ask(ANA, "PATCH", path, {"share_drafts": False})["share_drafts"]
    assert home.status(ANA, "GET", f"{path}/talks") == 403
    assert home.status(ANA, "PATCH", path, {"ollama": "http://127.0.0.1:11434"}) == 409
