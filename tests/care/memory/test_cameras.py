"""Cameras, with drawn pictures and a fake Ollama. Nothing here shows how well a model sees."""

import asyncio
import base64
import io
import logging
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

from homesense.care.memory.pictures import has_changed, picture_from
from homesense.domain.errors import InputError
from homesense.domain.settings import OllamaChoice
from homesense.store import ignored
from tests.app.callers import ADMIN, ANA, BEN, NOBODY, login
from tests.llm.fake import reply
from tests.llm.test_real import PREFIX, url  # noqa: F401 - a fixture

KITCHEN = {"entity_id": "camera.kitchen", "name": "Kitchen camera", "room": "kitchen"}
GLASSES = {"thing": "glasses", "place": "on the table"}


def frame(*, glasses=0, blur=0, light=1.0, seed=0, form="JPEG", size=(1280, 720)):
    image = Image.new("RGB", (1280, 720), (190, 180, 160))
    draw = ImageDraw.Draw(image)
    draw.rectangle((200, 400, 1000, 480), (110, 70, 40))
    for left in range(60, 1200, 190):
        draw.rectangle((left, 60, left + 140, 260), (230, 230, 225), (60, 60, 60), 4)
    if glasses:
        draw.ellipse((glasses, 370, glasses + 50, 395), (20, 20, 20))
    pixels = np.array(image.filter(ImageFilter.GaussianBlur(blur)).resize(size)) * light
    pixels += np.random.default_rng(seed).normal(0, 3, pixels.shape)
    Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).save(file := io.BytesIO(), form, comment=b"12 Quay Road")
    return file.getvalue()


def sees(ollama, people=0, activity="none", things=(GLASSES,)):
    ollama.answer = lambda _: reply({"people": people, "activity": activity, "things": list(things)})


def agree(aided, camera, caller, subject="me", **body):
    body = body or {"agreed": True, "url": aided.aid.cameras.ollama.url}
    return aided.ask(caller, "PATCH", f"residents/{subject}/cameras/{camera}", body)["cameras"][0]


def look(aided, picture):
    """A round, with a Home Assistant that has this picture. Gives what it was asked for."""
    link, asked = aided.care.voice.link, []

    async def answer(request):
        asked.append(request["type"])
        link.answer(request["id"], picture if request["type"] == "picture" else False)

    async def run():
        link.connect(answer)
        await aided.aid.watching.round()
        link.connect(None)

    aided.wait(minutes=1)
    asyncio.run(run())
    return asked


def sightings(aided):
    return [each["text"] for each in aided.ask(ANA, "GET", "residents/me/sightings")["sightings"]]


def status(aided):
    return aided.ask(BEN, "GET", "cameras")["cameras"][0]["status"]


@pytest.fixture
def camera(aided, ollama):
    sees(ollama)
    camera = aided.ask(ANA, "POST", "residents/me/cameras", KITCHEN)["cameras"][0]["id"]
    agree(aided, camera, ANA)
    assert (status(aided), aided.state["cameras"], look(aided, frame())) == ("not_agreed", [], [])
    assert agree(aided, camera, BEN)["agreed"] == {aided.ids["Ben"]: True}
    assert (status(aided), aided.state["cameras"]) == ("on", ["kitchen"])
    return camera


def test_blurred_dark_and_unchanged_frames_are_told_from_others():
    first = picture_from(frame())
    assert [picture_from(each).clear for each in (frame(form="PNG"), frame(light=0.4), frame(size=(320, 180)))] == [
        True
    ] * 3
    assert [picture_from(each).clear for each in (frame(blur=10), frame(light=0.03))] == [False] * 2
    later = (frame(seed=1), frame(light=0.7), frame(glasses=500))
    assert [has_changed(picture_from(each).glance, first.glance) for each in later] == [False, False, True]


@pytest.mark.parametrize(
    "content", [b"", b"<svg/>", b"\xff\xd8\xffnonsense", b"\x89PNG", b"\xff\xd8\xff" + bytes(2**23)], ids=len
)
def test_what_is_no_picture_is_refused(content):
    with pytest.raises(InputError):
        picture_from(content)


def test_a_picture_of_too_many_pixels_is_refused():
    Image.new("1", (7000, 7000)).save(file := io.BytesIO(), "PNG")
    with pytest.raises(InputError):
        picture_from(file.getvalue())


def test_the_description_is_kept_and_never_the_picture(aided, ollama, camera, caplog):
    caplog.set_level(logging.DEBUG)
    for picture in (frame(blur=10), frame(), frame(seed=1)):
        assert "picture" in look(aided, picture)
    ((sent,),) = [body["images"] for path, body, _ in ollama.requests if path == "/api/generate"]
    jpeg = base64.b64decode(sent)
    assert (Image.open(io.BytesIO(jpeg)).size, b"Quay Road" in jpeg) == ((896, 504), False)
    assert sightings(aided) == ["Glasses on the table."]
    assert not aided.holding(jpeg[900:960]) | aided.holding(frame()[900:960]) | aided.holding(sent[900:960])
    assert sent[900:960] not in caplog.text


def test_a_thing_that_was_seen_is_told_as_seen_and_only_if_that_is_the_later_news(aided, camera):
    aided.tell("my glasses are in the drawer")
    look(aided, frame())
    assert aided.tell("where are my specs?").endswith(
        "The camera saw glasses on the table (Kitchen) today at 18:03. I can't tell whose."
    )
    assert "camera" not in aided.tell("where are my reading glasses?")
    aided.tell("my glasses are in my pocket")
    assert "camera" not in aided.tell("where are my specs?")


@pytest.mark.parametrize(("people", "ben", "kept"), [(1, False, True), (1, True, False), (2, False, False)])
def test_a_frame_with_someone_who_may_be_another_is_dropped(aided, ollama, camera, people, ben, kept):
    aided.at_home(ana=True, ben=ben)
    sees(ollama, people, "reading")
    look(aided, frame())
    assert sightings(aided) == ["Reading. Glasses on the table."] * kept
    assert ("the camera saw someone reading (Kitchen)" in aided.tell("what did I do today?")) is kept
    assert aided.ask(ANA, "GET", "residents/me/day")["entries"] == []


def test_nothing_but_the_lists_words_is_kept(aided, ollama, camera):
    sees(ollama, 0, "Ben drinking", [{"thing": "Ben's whisky", "place": "on the table"}, [], GLASSES])
    look(aided, frame())
    assert sightings(aided) == ["Glasses on the table."]


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda aided, camera: aided.house.pause.begin(30), "paused"),
        (lambda aided, camera: aided.ask(BEN, "POST", "rooms/kitchen/mode", {"mode": "safety_only"}), "room_not_full"),
        (lambda aided, camera: agree(aided, camera, BEN, agreed=False), "not_agreed"),
        (lambda aided, camera: aided.ask(login("Dora"), "POST", "residents", {"name": "Dora"}), "not_agreed"),
        (
            lambda aided, camera: ignored.add(aided.record, "Eli", aided.puppets.voiceprint("e", "Ben")),
            "someone_declined",
        ),
        (
            lambda aided, camera: setattr(
                aided.aid.cameras, "ollama", replace(aided.aid.cameras.ollama, url="http://127.0.0.1:1")
            ),
            "not_agreed",
        ),
        (lambda aided, camera: setattr(aided.aid.cameras, "ollama", None), "no_ollama"),
    ],
)
def test_a_camera_stops_even_while_the_model_is_looking(aided, ollama, camera, change, why):
    answer = ollama.answer
    ollama.answer = lambda prompt: (change(aided, camera), answer(prompt))[1]
    assert "picture" in look(aided, frame())
    assert (status(aided), aided.state["cameras"], sightings(aided)) == (why, [], [])
    assert look(aided, frame(glasses=500)) == []


def test_no_picture_is_taken_while_another_voice_is_in_the_room(aided, camera):
    aided.care.voice.locator.notice("kitchen", None, aided.moment())
    assert look(aided, frame()) == []


def test_the_room_is_told_once_when_a_camera_starts(aided, camera, monkeypatch):
    shown = []
    monkeypatch.setattr(aided.care.voice.mouthpiece, "show", lambda room, text, *_, **__: shown.append((room, text)))
    look(aided, frame())
    look(aided, frame())
    assert shown == [("kitchen", "HomeSense is now using the camera in this room. It keeps no pictures.")]


@pytest.mark.parametrize("fault", ["blind", "prose", "no picture"])
def test_a_fault_is_a_problem_until_it_mends(aided, ollama, camera, fault):
    ollama.shown["capabilities"] = ["completion"] if fault == "blind" else ["vision"]
    ollama.answer = lambda _: reply("A lovely kitchen.")
    assert ("picture" in look(aided, fault != "no picture" and frame())) is (fault != "blind")
    assert [(each.kind, each.subject) for each in aided.aid.problems()] == [("camera_unusable", "Kitchen camera")]
    ollama.shown["capabilities"] = ["vision"]
    sees(ollama)
    look(aided, frame())
    assert (aided.aid.problems(), len(sightings(aided))) == ([], 1)


def test_a_ward_agrees_aloud(aided, camera):
    ward = aided.add_ward("Dora", BEN)
    assert agree(aided, camera, BEN, ward)["status"] == "not_agreed"
    assert aided.care.circles.agreed(ward, aided.now)
    assert status(aided) == "on"


def test_who_may_do_what(aided, camera):
    ana = f"residents/{aided.ids['Ana']}"
    for caller in (BEN, ADMIN, NOBODY):
        assert aided.status(caller, "POST", f"{ana}/cameras", KITCHEN) == 403
        assert aided.status(caller, "PATCH", f"{ana}/cameras/{camera}", {"agreed": False}) == 403
        assert {aided.status(caller, method, f"{ana}/sightings") for method in ("GET", "DELETE")} == {403}
    assert aided.status(ADMIN, "GET", "cameras") == aided.status(NOBODY, "DELETE", f"cameras/{camera}") == 403
    assert aided.status(BEN, "POST", "residents/me/cameras", KITCHEN | {"entity_id": "camera.hall"}) == 409
    assert aided.status(ANA, "POST", "residents/me/cameras", KITCHEN) == 409
    assert aided.status(ANA, "POST", "residents/me/cameras", KITCHEN | {"entity_id": "lock.door"}) == 400
    assert aided.status(ANA, "PATCH", f"{ana}/cameras/{camera}", {"agreed": True, "url": "http://127.0.0.1:1"}) == 409
    aided.ask(ADMIN, "DELETE", f"cameras/{camera}")
    assert aided.state["cameras"] == []


@pytest.mark.parametrize("end", ["forget that", "deleted", "withdrawn"])
def test_sightings_are_erased(aided, camera, end):
    look(aided, frame())
    assert aided.holding('"glasses"') <= {"private/words.db", "private/words.db-wal"}
    if end == "forget that":
        aided.forget_that("kitchen")
    elif end == "deleted":
        aided.ask(ANA, "DELETE", "residents/me/sightings")
    else:
        aided.agree_to_care(False)
        aided.agree_to_care(True)
        assert aided.ask(ANA, "GET", "cameras")["cameras"] == []
    assert not aided.holding('"glasses"')


@pytest.mark.models
@pytest.mark.skipif(not (PREFIX / "models/ready").exists(), reason="run scripts/setup-ollama")
def test_a_real_ollamas_model_that_cannot_see_is_given_no_picture(aided, camera, url):  # noqa: F811
    aided.aid.cameras.ollama = OllamaChoice("smol", url)
    for caller in (ANA, BEN):
        agree(aided, camera, caller)
    assert look(aided, frame()) == []
    assert [each.detail for each in aided.aid.problems()] == ["smol cannot see pictures; choose a vision model"]
