"""Look through a camera, and keep what was seen. Every rule is asked before the picture, and again after the model."""

from datetime import datetime

import numpy as np
from numpy.typing import NDArray

from homesense.care.memory.cameras import Cameras
from homesense.care.memory.describing import describe
from homesense.care.memory.pictures import has_changed, picture_from
from homesense.care.memory.stays import Stays
from homesense.domain.clock import Period
from homesense.domain.errors import InputError, ModelError
from homesense.domain.memory import Camera, Sighting
from homesense.llm import GaveWayError, LanguageModel
from homesense.privacy.house import House
from homesense.store import traces
from homesense.voice.locator import Locator


class Looking:
    """Blocking, and for one look at a time."""

    def __init__(self, house: House, cameras: Cameras, stays: Stays, locator: Locator) -> None:
        self.failures: dict[str, str] = {}
        """Why each camera's last look came to nothing, if something is wrong."""
        self._house, self._cameras, self._stays, self._locator = house, cameras, stays, locator
        self._glances: dict[str, NDArray[np.float32]] = {}

    def due(self) -> list[Camera]:
        """The cameras that may be looked through now. What was held of the others is dropped."""
        on = self._cameras.on()
        self._glances = {each.id: self._glances[each.id] for each in on if each.id in self._glances}
        self.failures = {each.id: self.failures[each.id] for each in on if each.id in self.failures}
        return [each for each in on if self._locator.alone(each.resident, each.room)]

    def model_for(self, camera: Camera) -> LanguageModel | None:
        """The model, if it can see. It is asked each time, since another may have taken its name."""
        assert self._cameras.ollama
        try:
            model = LanguageModel(self._cameras.ollama.url, self._cameras.ollama.model, gives_way=True)
            if model.can_see():
                return model
            self.failures[camera.id] = f"{model.name} cannot see pictures; choose a vision model"
        except GaveWayError:
            pass
        except ModelError as error:
            self.failures[camera.id] = str(error)
        return None

    def look(self, camera: Camera, model: LanguageModel, content: bytes | None, at: datetime) -> None:
        """Take a camera's picture, which was asked for `at` an instant."""
        try:
            if content is None:
                self.failures[camera.id] = "Home Assistant gave no picture; is the camera on, and still in its room?"
                return
            self._look(camera, model, content, at)
        except GaveWayError:
            return
        except (InputError, ModelError) as error:
            self.failures[camera.id] = str(error)
        else:
            self.failures.pop(camera.id, None)

    def _look(self, camera: Camera, model: LanguageModel, content: bytes, at: datetime) -> None:
        picture, sole = picture_from(content), self._is_only_one_home(camera.resident)
        if not picture.clear or not has_changed(picture.glance, self._glances.get(camera.id)):
            return
        if not self._stands(camera, at) or not self._locator.alone(camera.resident, camera.room):
            return
        seen = describe(model, picture.jpeg)
        self._glances[camera.id] = picture.glance
        theirs = seen.people == 1 and sole and self._is_only_one_home(camera.resident)
        if (theirs or not seen.people) and (seen.activity or seen.things):
            with self._house.store.record.held():  # So that no erasure comes in between.
                if self._stands(camera, at):
                    sighting = Sighting(camera.room, at, seen.activity, seen.things)
                    traces.add_sighting(self._house.store.words, camera.resident, sighting)

    def _stands(self, camera: Camera, since: datetime) -> bool:
        on = any(each.id == camera.id for each in self._cameras.on())
        return on and self._house.gate.keeps(camera.room, Period(since, max(since, self._house.clock())))

    def _is_only_one_home(self, resident: str) -> bool:
        return (
            self._stays.sole(resident)
            and self._locator.trail(resident).home is not False
            and not self._stays.visited(resident)
        )
