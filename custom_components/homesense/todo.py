"""A to-do list for each resident who has chosen to show their reminders to every login, for as long as they do."""

from datetime import datetime
from typing import Final, override

from homeassistant.components.todo import TodoItem, TodoListEntity
from homeassistant.components.todo.const import TodoItemStatus, TodoListEntityFeature
from homeassistant.const import EntityCategory, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity import EntityDescription
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .care.reminder_news import LISTS_CHANGED, NEWS
from .chosen import async_follow_choices
from .client import Caller
from .coordinator import HomeSenseConfigEntry
from .entity import ResidentEntity
from .errors import RefusedError
from .state import Json

PARALLEL_UPDATES = 0

# With a category it is not exposed to Assist, whose agent may be a cloud service.
REMINDERS: Final = EntityDescription(
    key="reminders", translation_key="reminders", entity_category=EntityCategory.CONFIG
)


class NeedsTimeError(RefusedError):
    """A reminder from the to-do list has no date and time, and would never be asked."""

    code = "reminder_needs_time"


class RepeatsError(RefusedError):
    """The to-do list has no way to say when a repeating reminder is for."""

    code = "reminder_repeats"


def _once(item: TodoItem) -> Json:
    if not isinstance(item.due, datetime):
        raise NeedsTimeError
    return {"kind": "once", "at": item.due.isoformat()}


def _todo_item(item: Json) -> TodoItem:
    status = TodoItemStatus.COMPLETED if item["done"] else TodoItemStatus.NEEDS_ACTION
    return TodoItem(item["text"], item["id"], status, item["due"] and datetime.fromisoformat(item["due"]))


class ReminderList(ResidentEntity, TodoListEntity):
    """Every login can read it. A change is made as the user who asks for it, and the engine decides."""

    _attr_supported_features = (
        TodoListEntityFeature.CREATE_TODO_ITEM
        | TodoListEntityFeature.UPDATE_TODO_ITEM
        | TodoListEntityFeature.DELETE_TODO_ITEM
        | TodoListEntityFeature.SET_DUE_DATETIME_ON_ITEM
        # A date alone is refused, but Home Assistant's editor sends a null `due_date` for an item with no time.
        | TodoListEntityFeature.SET_DUE_DATE_ON_ITEM
    )

    @property
    def _items(self) -> dict[str, Json]:
        return {each["id"]: each for each in (self.hass.data[NEWS].lists or {}).get(self.resident.id, ())}

    @property
    @override
    def todo_items(self) -> list[TodoItem]:
        return list(map(_todo_item, self._items.values()))

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self.async_on_remove(async_dispatcher_connect(self.hass, LISTS_CHANGED, self.async_write_ha_state))

    @override
    async def async_create_todo_item(self, item: TodoItem) -> None:
        await self._ask(await self._caller(), "POST", body={"text": item.summary, "when": _once(item), "how": "todo"})

    @override
    async def async_update_todo_item(self, item: TodoItem) -> None:
        known = self._items[uid := item.uid or ""]
        caller, before = await self._caller(), _todo_item(known)
        changes: Json = {} if item.summary == before.summary else {"text": item.summary}
        if item.due != before.due:
            if known["repeats"]:
                raise RepeatsError
            changes["when"] = _once(item)
        if changes:
            await self._ask(caller, "PATCH", uid, body=changes)
        if item.status != before.status:
            await self._ask(caller, "POST", uid, "tick", body={"done": not known["done"], "how": "todo"})

    @override
    async def async_delete_todo_items(self, uids: list[str]) -> None:
        items, caller = self._items, await self._caller()
        for uid in uids:
            # "Remove completed" must not end tomorrow's tablets because today's were taken.
            if not (items[uid]["repeats"] and items[uid]["done"]):
                await self._ask(caller, "DELETE", uid)

    async def _caller(self) -> Caller:
        return await self.coordinator.callers.behind(self.take_context())

    async def _ask(self, caller: Caller, method: str, *path: str, body: Json | None = None) -> None:
        await self.coordinator.client.request(
            caller, method, "residents", self.resident.id, "reminders", *path, body=body
        )


async def async_setup_entry(
    hass: HomeAssistant, entry: HomeSenseConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add a list when its resident chooses that. When they stop or leave, remove it and purge its history."""
    kind = Platform.TODO, ReminderList, REMINDERS
    compare = async_follow_choices(entry, async_add_entities, kind, lambda: hass.data[NEWS].lists)
    entry.async_on_unload(async_dispatcher_connect(hass, LISTS_CHANGED, compare))
