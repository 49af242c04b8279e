import pytest


@pytest.mark.parametrize(
    ("area", "state", "attributes", "playing"),
    [
        ("Kitchen", "playing", {}, True),
        ("Kitchen", "on", {"device_class": "tv"}, True),
        ("Kitchen", "on", {"device_class": "speaker"}, False),
        ("Kitchen", "paused", {"device_class": "tv"}, False),
        ("Study", "playing", {}, False),
        (None, "playing", {}, False),
    ],
)
async def test_the_engine_may_ask_whether_a_player_is_on_in_a_room(link, put, area, state, attributes, playing):
    put("media_player.box", area, state, **attributes)
    assert await link.request("playing", room="kitchen") is playing


async def test_the_choice_of_a_pause_that_keeps_safety_is_passed_on(engine, entry, connect):
    client, route = await connect("admin"), "residents/me/safety-pause"
    for number, message in enumerate([{"type": "safety_pause"}, {"type": "safety_pause/choose", "agree": True}], 1):
        await client.send_json(message | {"id": number, "type": f"homesense/care/{message['type']}"})
        await client.receive_json()
    assert (len(engine.asked(f"GET {route}")), engine.asked(f"POST {route}")) == (1, [{"agree": True}])
