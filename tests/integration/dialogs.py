import json
from pathlib import Path

from fake_engine import until

INTEGRATION = Path(__file__).parents[2] / "custom_components/homesense"
TEXTS = json.loads((INTEGRATION / "translations/en.json").read_text())


class Dialog:
    """Walks through a flow, and checks on the way that each screen has its words."""

    def __init__(self, flows, texts, screen):
        self.flows, self.texts = flows, texts
        self.show(screen)

    def show(self, screen):
        self.screen = screen
        placeholders = screen.get("description_placeholders") or {}
        if screen["type"] == "abort":
            self.texts["abort"][screen["reason"]].format(**placeholders)
        elif screen["type"] in ("form", "menu"):
            step = self.texts["step"][screen["step_id"]]
            step.get("description", "").format(**placeholders)
            assert set(screen.get("menu_options", [])) <= set(step.get("menu_options", []))
            if screen["type"] == "form":
                assert set(screen["data_schema"].schema) == set(step.get("data", ()))
            for error in (screen.get("errors") or {}).values():
                self.texts["error"][error].format(**placeholders)
        return screen

    @property
    def suggested(self):
        fields = self.screen["data_schema"].schema
        return {str(field): field.description["suggested_value"] for field in fields if field.description}

    async def confirm(self):
        return self.show(await self.flows.async_configure(self.screen["flow_id"], {}))

    async def submit(self, **values):
        return self.show(await self.flows.async_configure(self.screen["flow_id"], values or None))

    async def choose(self, option):
        return await self.submit(next_step_id=option)

    async def wait(self):
        await until(lambda: self.flows.async_get(self.screen["flow_id"])["step_id"] != "listen")
        return await self.submit()


async def ask(socket, command, **fields):
    await socket.send_json_auto_id({"type": f"homesense/{command}", **fields})
    return await socket.receive_json()
