"""Ask an Ollama for JSON or for talk, and take nothing on trust. No error quotes a prompt or a reply."""

import asyncio
import json
import re
import ssl
from collections.abc import AsyncGenerator, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from functools import cache, cached_property
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit

import httpx
import ollama
import voluptuous as vol

from homesense.domain.errors import ModelError
from homesense.domain.settings import ollama_url
from homesense.llm.precedence import precedence_at

# A model of a few billion weights, loading and then reading one exchange on a small CPU.
_ANSWER_SECONDS = 180
_CONNECT_SECONDS = 5
_LOOK_UP_SECONDS = 15
# Ollama's own default. More would only cost memory, since long dialogues are read in parts.
_CONTEXT = 4096
_TALK_TEMPERATURE = 0.7  # At 0, the same remark always gets the same reply.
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

    def __init__(self, url: str, model: str, *, patience: float | None = None, gives_way: bool = False) -> None:
        """`patience` is the seconds to wait for an answer, where someone is waiting too.

        One that `gives_way` raises a `GaveWayError` whenever someone is talking to that Ollama.
        """
        self._patience, self._gives_way = patience, gives_way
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
        context = self.context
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
        self._refuse_if_cut(reply.prompt_eval_count, reply.eval_count, reply.done_reason)
        content = (reply.response or "").strip()
        try:
            found = json.loads(fenced[1] if (fenced := _FENCED.fullmatch(content)) else content)
        except (ValueError, RecursionError):
            found = None
        if not isinstance(found, dict):
            raise BadReplyError(f"{self.name} did not answer in JSON")
        return found

    async def chat(self, messages: Sequence[Mapping[str, str]], *, most_tokens: int) -> AsyncGenerator[str, None]:
        """The next message of a talk, piece by piece. Closing this stops the model. With no messages it only loads.

        A `TooLongError` can come only at the end, so the caller must keep within `context` beforehand.
        """
        context = await asyncio.to_thread(lambda: self.context)
        options = {"temperature": _TALK_TEMPERATURE, "num_ctx": context, "num_predict": most_tokens}
        request = {"model": self._local_name, "messages": list(messages), "think": False, "options": options}
        with self._own_errors():
            # Ollama's own client would drop the field that tells of a remote model.
            async with (
                httpx.AsyncClient(base_url=self.url, **_wary(self._patience or _ANSWER_SECONDS)) as client,
                client.stream("POST", "api/chat", json=request) as response,
            ):
                if not response.is_success:
                    raise ollama.ResponseError(response.reason_phrase, response.status_code)
                async for line in response.aiter_lines():
                    self._refuse_if_remote(part := json.loads(line))
                    if part.get("error"):
                        break
                    yield "" + (part["message"].get("content") or "")  # A TypeError unless it is text.
                    if part.get("done"):
                        self._refuse_if_cut(
                            part.get("prompt_eval_count"), part.get("eval_count"), part.get("done_reason")
                        )
                        return
        raise BadReplyError(f"{self.name} broke off")

    def can_see(self) -> bool:
        """Whether it takes pictures. One that does not may ignore them, and describe what it imagines."""
        with self._client(_LOOK_UP_SECONDS) as client:
            return "vision" in (client.show(self._local_name).capabilities or ())

    @property
    def _local_name(self) -> str:
        """With this suffix, Ollama itself refuses to pass a prompt on. An old one takes it for part of the name."""
        return f"{self.name}:local"

    @property
    def _in_cloud(self) -> str:
        return f"{self.name} at {self.url} runs in the cloud, and words never leave the house; choose a local model"

    @cached_property
    def context(self) -> int:
        """The tokens that fit. Ollama silently shrinks a context to what the model has, which would hide a cut."""
        with self._client(_LOOK_UP_SECONDS) as client:
            facts = client.show(self._local_name).modelinfo or {}
        lengths = [value for key, value in facts.items() if key.endswith(".context_length") and isinstance(value, int)]
        return min([_CONTEXT, *lengths])

    @contextmanager
    def _client(self, seconds: float) -> Iterator[ollama.Client]:
        way = precedence_at(self.url).giving_way() if self._gives_way else nullcontext(lambda _: None)
        with way as watch, self._own_errors():
            hooks = {"request": [_without_key, watch], "response": [self._refuse_remote]}
            with ollama.Client(self.url, event_hooks=hooks, **_wary(seconds)) as client:
                yield client

    @contextmanager
    def _own_errors(self) -> Iterator[None]:
        try:
            yield
        except ollama.ResponseError as error:
            if error.status_code == HTTPStatus.NOT_FOUND:
                advice = "pull it there first, or update Ollama if it is there"
                raise ModelError(f"Ollama at {self.url} has no local model {self.name}; {advice}") from None
            if "unqualified name" in str(error.error):
                raise ModelError(f"Ollama at {self.url} is too old to promise a local model; update it") from None
            raise ModelError(f"Ollama at {self.url} answered {error.status_code} for {self.name}") from None
        except httpx.TimeoutException:
            raise ModelError(f"Ollama at {self.url} did not answer in time") from None
        except (OSError, httpx.HTTPError, httpx.InvalidURL):
            raise ModelError(f"Ollama cannot be reached at {self.url}") from None
        except (ValueError, TypeError, AttributeError, KeyError):
            raise ModelError(f"What answers at {self.url} is not Ollama") from None

    def _refuse_remote(self, response: httpx.Response) -> None:
        """A local name can be an alias of a remote model. The client's own types drop the field that says so."""
        if response.is_success:
            response.read()
            self._refuse_if_remote(response.json())

    def _refuse_if_remote(self, body: Mapping[str, object]) -> None:
        if body.get("remote_host") or body.get("remote_model"):
            raise ModelError(self._in_cloud)

    def _refuse_if_cut(self, read: int | None, written: int | None, reason: str | None) -> None:
        """Both come with a 200: a prompt that is too long loses its start, and an answer is cut off."""
        if (read or 0) + (written or 0) >= self.context or reason == "length":
            raise TooLongError(f"{self.name} ran out of room")


def check(url: str, model: str) -> str | None:
    """Why a model cannot be used, or None if it is there, is local and answers in JSON."""
    try:
        found = LanguageModel(url, model).answer("Answer in JSON.", "Is 2 more than 1?", _YES_OR_NO, most_tokens=64)
    except ModelError as error:
        return str(error)
    return None if isinstance(found.get("ok"), bool) else f"{model} does not keep to a JSON schema"


def _wary(seconds: float) -> dict[str, Any]:
    """Left to itself, a client waits for ever, follows redirects, and takes a proxy from the environment."""
    timeout = httpx.Timeout(seconds, connect=_CONNECT_SECONDS)
    return {"timeout": timeout, "follow_redirects": False, "trust_env": False, "verify": _authorities()}


@cache
def _authorities() -> ssl.SSLContext:
    """The system's own, which may include the household's. Loading them for each request is slow."""
    return ssl.create_default_context()


def _without_key(request: httpx.Request) -> None:
    """The client adds OLLAMA_API_KEY from the environment, which is a key to the cloud."""
    request.headers.pop("authorization", None)
