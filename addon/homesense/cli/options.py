"""Options that several commands share."""

import argparse
import os
import tomllib
from pathlib import Path
from textwrap import shorten
from typing import Any

from homesense.domain.errors import InputError
from homesense.domain.profiles import PROFILES
from homesense.domain.settings import CONFIG, Config, ModelChoice, validated
from homesense.store.given import utf8_in

_LONGEST_CAUSE = 200  # It may quote a key.
_JOBS = {
    "words": "a Whisper size, hub name or folder (default: small, or large-v3 on a GPU)",
    "voices": "a speaker model's hub name or folder, or ge2e (default: the best to be had)",
    "sounds": "an AudioSet tagger's hub name or folder, or off (default: AST, if it can be had)",
    "turns": "a pyannote pipeline's folder or hub name, with HF_TOKEN set (default: built in)",
}


def add_models(parser: argparse.ArgumentParser) -> None:
    """Add an option for each model."""
    for job, meaning in _JOBS.items():
        parser.add_argument(f"--{job}-model", metavar="MODEL", help=meaning)
    parser.add_argument("--profile", choices=["auto", *PROFILES], help="how much machine to use (default: auto)")


def models_from(args: argparse.Namespace) -> ModelChoice:
    """The models that the options choose."""
    return ModelChoice(**_chosen_models(args))


def add_config(parser: argparse.ArgumentParser) -> None:
    """Add the engine's configuration. An option overrides the file."""
    parser.add_argument("--config", type=Path, metavar="FILE", help="a TOML file; it also takes TLS and a login")
    parser.add_argument("--data", metavar="DIR", help="the folder for the household's store")
    parser.add_argument("--host", help="the address for the API (default: 127.0.0.1)")
    parser.add_argument("--port", type=int, help="the port for the API (default: 8737)")
    parser.add_argument(
        "--tls", action="store_true", default=None, help="serve the API over TLS, and log a code to pair with"
    )
    parser.add_argument("--broker", metavar="HOST", help="the MQTT broker (default: localhost)")
    parser.add_argument("--broker-port", type=int, metavar="PORT", help="default: 1883")
    add_models(parser)


def config_from(args: argparse.Namespace, **defaults: object) -> Config:
    """The configuration that the file and the options give."""
    values = defaults | _toml(args.config) | _given(data=args.data, host=args.host, port=args.port, tls=args.tls)
    if "data" not in values:
        raise InputError("say where the household's store is to be kept, with --data DIR")
    login = {key: os.environ.get(f"HOMESENSE_BROKER_{key.upper()}") or None for key in ("username", "password")}
    for table, options in (
        ("broker", _given(host=args.broker, port=args.broker_port, **login)),
        ("models", _chosen_models(args)),
    ):
        if isinstance(written := values.get(table, {}), dict):
            values[table] = written | options
    return Config(**validated(CONFIG, values, str(args.config or "")))


def _chosen_models(args: argparse.Namespace) -> dict[str, Any]:
    return _given(**{job: getattr(args, f"{job}_model") for job in _JOBS}, profile=args.profile)


def _given(**options: object) -> dict[str, Any]:
    return {key: value for key, value in options.items() if value is not None}


def _toml(path: Path | None) -> dict[str, Any]:
    try:
        return tomllib.loads(utf8_in(path)) if path else {}
    except RecursionError:
        raise InputError(f"{path}: not TOML: nested too deeply") from None
    except ValueError as error:
        raise InputError(f"{path}: not TOML: {shorten(str(error), _LONGEST_CAUSE)}") from error
