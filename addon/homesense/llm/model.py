"""Ask an Ollama for JSON, and take nothing on trust. No error quotes a prompt or a reply."""

import json
import re
import ssl
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, cached_property
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit

import httpx
import ollama
import voluptuous as vol

from homesense.domain.errors import ModelError
from homesense.domain.settings import ollama_url

# A model of a few billion weights, loading and then reading one exchange on a small CPU.
_ANSWER_SECONDS = 180
_CONNECT_SECONDS = 5
_LOOK_UP_SECONDS = 15
# Ollama's own default. More would only cost memory, since long dialogues are read in parts.
_CONTEXT = 4096
_CLOUD_MODEL = re.compile(r"[:-]cloud(:local)?\Z", re.IGNORECASE)
_CLOUD_HOST = re.compile(r"(\A|\.)ollama\.(com|ai)\Z")
_FENCED = re.compile(r"```(?:json)?(.*)```", re.DOTALL | re.IGNORECASE)
_YES_OR_NO = {"type": "object", "properties": {"ok": {"type": "boolean"}}, "required": ["ok"]}


class BadReplyError(ModelError):
    """Ollama works, but this answer cannot be used."""


class TooLongError(BadReplyError):
    """The prompt or the answer did not fit. Less of it might."""


class LanguageModel:
    """One model at one address. A model that would run in the cloud is refused before any prompt is sent."""

    def __init__(self, url: str, model: str, *, patience: float | None = None) -> None:
        """`patience` is the seconds to wait for an answer, where someone is waiting too."""
        self._patience = patience
        try:
            self.url = ollama_url(url)
        except vol.Invalid as error:
            raise ModelError(f"Ollama's address: {error.msg}") from None
        self.name = model.strip().removesuffix(":local")
        if _CLOUD_MODEL.search(self.name) or _CLOUD_HOST.search(urlsplit(self.url).hostname or ""):
            raise ModelError(self._in_cloud)

    def answer(
        self, instructions: str, text: str, schema: Mapping[str, Any], *, most_tokens: int, images: Sequence[bytes] = ()
    ) -> dict[str, Any]:
        """The JSON object that the model gives. Its fields are the caller's to check."""
        context = self._context
        with self._client(self._patience or _ANSWER_SECONDS) as client:
            # `chat` drops the schema for some models, and unless `think` is false the JSON lands in the thinking.
            reply = client.generate(
                self._local_name,
                text,
                system=instructions,
                think=False,
                format=dict(schema),
                images=list(images) or None,
                options={"temperature": 0, "seed": 0, "num_ctx": context, "num_predict": most_tokens},
            )
        # Both come with a 200: a prompt that is too long loses its start, and an answer is cut off.
        if (reply.prompt_eval_count or 0) + (reply.eval_count or 0) >= context or reply.done_reason == "length":
            raise TooLongError(f"{self.name} ran out of room")
        content = (reply.response or "").strip()
        try:
            found = json.loads(fenced[1] if (fenced := _FENCED.fullmatch(content)) else content)
        except (ValueError, RecursionError):
            found = None
        if not isinstance(found, dict):
            raise BadReplyError(f"{self.name} did not answer in JSON")
        return found

    def can_see(self) -> bool:
        """Whether it takes pictures. One that does not may ignore them, and describe what it imagines."""
        with self._client(_LOOK_UP_SECONDS) as client:
            return "vision" in (client.show(self._local_name).capabilities or ())

    @property
    def _local_name(self) -> str:
        """With this suffix, Ollama itself refuses to pass a prompt on."""
        return f"{self.name}:local"

    @property
    def _in_cloud(self) -> str:
        return f"{self.name} at {self.url} runs in the cloud, and words never leave the house; choose a local model"

    @cached_property
    def _context(self) -> int:
        """Ollama silently shrinks a context to what the model has, which would hide a prompt that was cut."""
        with self._client(_LOOK_UP_SECONDS) as client:
            facts = client.show(self._local_name).modelinfo or {}
        lengths = [value for key, value in facts.items() if key.endswith(".context_length") and isinstance(value, int)]
        return min([_CONTEXT, *lengths])

    @contextmanager
    def _client(self, seconds: float) -> Iterator[ollama.Client]:
        try:
            # Left to itself, the client waits for ever, follows redirects, and takes a proxy from the environment.
            with ollama.Client(
                self.url,
                timeout=httpx.Timeout(seconds, connect=_CONNECT_SECONDS),
                follow_redirects=False,
                trust_env=False,
                verify=_authorities(),
                event_hooks={"request": [_without_key], "response": [self._refuse_remote]},
            ) as client:
                yield client
        except ollama.ResponseError as error:
            if error.status_code == HTTPStatus.NOT_FOUND:
                raise ModelError(f"Ollama at {self.url} has no local model {self.name}; pull it there first") from None
            raise ModelError(f"Ollama at {self.url} answered {error.status_code} for {self.name}") from None
        except httpx.TimeoutException:
            raise ModelError(f"Ollama at {self.url} did not answer in time") from None
        except (OSError, httpx.HTTPError, httpx.InvalidURL):
            raise ModelError(f"Ollama cannot be reached at {self.url}") from None
        except (ValueError, TypeError, AttributeError):
            raise ModelError(f"What answers at {self.url} is not Ollama") from None

    def _refuse_remote(self, response: httpx.Response) -> None:
        """A local name can be an alias of a remote model. The client's own types drop the field that says so."""
        if response.is_success:
            response.read()
            if (body := response.json()).get("remote_host") or body.get("remote_model"):
                raise ModelError(self._in_cloud)


def check(url: str, model: str) -> str | None:
    """Why a model cannot be used, or None if it is there, is local and answers in JSON."""
    try:
        found = LanguageModel(url, model).answer("Answer in JSON.", "Is 2 more than 1?", _YES_OR_NO, most_tokens=64)
    except ModelError as error:
        return str(error)
    return None if isinstance(found.get("ok"), bool) else f"{model} does not keep to a JSON schema"


@cache
def _authorities() -> ssl.SSLContext:
    """The system's own, which may include the household's. Loading them for each request is slow."""
    return ssl.create_default_context()


def _without_key(request: httpx.Request) -> None:
    """The client adds OLLAMA_API_KEY from the environment, which is a key to the cloud."""
    request.headers.pop("authorization", None)
