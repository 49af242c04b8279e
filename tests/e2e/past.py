"""Give a running home the months that it would take too long to speak."""

from dataclasses import replace
from datetime import datetime, timedelta

import numpy as np

from demo.waiting import until
from homesense.domain.people import Voiceprint
from homesense.store import residents
from homesense.store.folder import Kind, open_store
from tests.report.months import fill


async def give_past(home, **how):
    """Those of the family who have not joined do so. The engine is stopped while its store is filled."""
    joined = {each["name"] for each in (await home.admin.command("homesense/residents/list"))["residents"]}
    for person, login in home.logins.items():
        if person.name not in joined:
            await login.command("homesense/residents/join", name=person.name)
        await login.command("homesense/residents/update", consents={"reflection": True})
    model = (await home.state())["models"]["voices"]
    home.engine.stop()
    with open_store(home.engine.folder, Kind.HOUSEHOLD) as store:
        fill(store, datetime.now(home.zone), home.zone, **how)
        for number, (resident, was) in enumerate(residents.everyone(store.record).items()):
            long_ago = {consent: at - timedelta(days=365) for consent, at in was.consents.items()}
            residents.put(store.record, replace(was, consents=long_ago))
            vectors = np.eye(256, dtype=np.float32)[number : number + 1]
            residents.put_voiceprint(store.record, Voiceprint(resident, model, vectors, np.float32([20])))
    await home.engine.start()

    async def lit():
        return (await home.state())["week"]["connection"] is not None

    await until("the lamps to light", lit)
    await home.until_listening()
