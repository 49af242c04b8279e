"""Everything that a home's administrator, or another login on its broker, can get hold of."""

import asyncio
import json
import threading
from contextlib import asynccontextmanager

from paho.mqtt.client import CallbackAPIVersion, Client

from demo.programs import LOOPBACK


@asynccontextmanager
async def broker_traffic(home):
    """Grows by the topic and payload of every message."""
    traffic, subscribed = bytearray(), threading.Event()
    client = Client(CallbackAPIVersion.VERSION2)
    client.on_connect = lambda *_: client.subscribe("#")
    client.on_subscribe = lambda *_: subscribed.set()
    client.on_message = lambda _client, _data, message: traffic.extend(message.topic.encode() + message.payload)
    client.connect(LOOPBACK, home.broker.port)
    client.loop_start()
    try:
        assert await asyncio.to_thread(subscribed.wait, 60)
        yield traffic
    finally:
        client.disconnect()
        client.loop_stop()


@asynccontextmanager
async def pushed(login, command):
    """Grows by every event of a subscription."""
    heard = bytearray()

    async def collect(events):
        async for event in events:
            heard.extend(json.dumps(event).encode())

    async with login.subscription(command) as events:
        collecting = asyncio.create_task(collect(events))
        try:
            yield heard
        finally:
            collecting.cancel()


async def answers(home):
    """What Home Assistant tells an administrator."""
    admin = home.admin
    found = {
        path: await admin.request("GET", f"/api/{path}")
        for path in ("states", "logbook", f"diagnostics/config_entry/{home.entry}")
    }
    for command in ("exchanges", "export", "list"):
        found[command] = await admin.command(f"homesense/residents/{command}")
    for command in ("repairs/list_issues", "persistent_notification/get", "system_log/list"):
        found[command] = await admin.command(command)
    return {name: json.dumps(answer).encode() for name, answer in found.items()}


def files(home):
    """The three servers' logs and folders. The link to the integration's source is not followed."""
    return {path: path.read_bytes() for path in home.engine.log.parent.rglob("*") if path.is_file()}
