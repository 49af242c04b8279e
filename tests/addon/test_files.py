"""What Supervisor and Docker read, checked against the engine and against each other."""

import ast
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from homesense import __version__
from homesense.cli import _Parser, serve
from homesense.cli.options import config_from
from homesense.domain.house import Broker
from homesense.domain.settings import Config
from homesense.store.files import DRAFT
from tests.addon.dockerfile import ADD_ON, command, environment, instructions
from tests.addon.supervisor import MANIFEST, backed_up
from tests.app.home import Home

ROOT = ADD_ON.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
COMPOSE = yaml.safe_load((ADD_ON / "compose.yaml").read_text())["services"]


def pins(name):
    lines = [line for line in (ADD_ON / "locks" / name).read_text().splitlines() if not line.startswith("#")]
    return {parts[0]: parts[1:] for parts in (re.split("=+", line) for line in lines)}


def configured(words):
    serve.add_arguments(parser := _Parser())
    return config_from(parser.parse_args(words[words.index("serve") + 1 :]))


def test_supervisor_finds_one_add_on():
    listed = subprocess.run(["git", "ls-files", "-co", "--exclude-standard"], cwd=ROOT, capture_output=True, check=True)
    found = [name for name in listed.stdout.decode().splitlines() if re.search(r"(^|/)config\.(ya?ml|json)$", name)]
    assert found == ["addon/config.yaml"]
    assert yaml.safe_load((ROOT / "repository.yaml").read_text())["url"] == MANIFEST["url"]


def test_the_manifest_is_of_this_version_and_asks_for_no_privilege():
    assert MANIFEST["version"] == __version__
    assert f"## {__version__}\n" in (ADD_ON / "CHANGELOG.md").read_text()
    described = {"name", "version", "slug", "description", "url", "arch", "homeassistant", "options", "schema"}
    granted = {"services", "discovery", "supervisor_api_tcp", "tmpfs", "backup_exclude"}
    granted |= {"backup", "backup_pre", "backup_post"}
    assert MANIFEST.keys() - described == granted
    assert re.findall(r"^profile (\S+)", (ADD_ON / "apparmor.txt").read_text(), re.MULTILINE) == [MANIFEST["slug"]]


@pytest.mark.parametrize("language", ["en", "el"])
def test_every_option_is_translated(language):
    words = yaml.safe_load((ADD_ON / f"translations/{language}.yaml").read_text())["configuration"]
    assert words.keys() == MANIFEST["schema"].keys()
    assert all(each["name"] and each["description"] for each in words.values())


@pytest.mark.parametrize("image", ["x86_64", "aarch64", "cuda"])
def test_the_locks_hold_what_pyproject_asks_for(image):
    needs = PROJECT["dependencies"]
    if image == "cuda":
        locked, needs = pins("pip-cuda.txt"), needs + PROJECT["optional-dependencies"]["pyannote"]
    else:
        locked = pins("pip-cpu.txt") | {"torch": pins(f"conda-{image}.txt")["pytorch"]}
    unmet = [
        str(each)
        for each in map(Requirement, needs)
        if (name := canonicalize_name(each.name)) not in locked or locked[name][0] not in each.specifier
    ]
    assert unmet == [], "run addon/locks/update"
    assert not {"webrtcvad", "librosa"} & locked.keys()


def test_only_the_cuda_image_has_cuda_and_it_has_both_cublases():
    for lock in ("pip-cpu.txt", "conda-x86_64.txt", "conda-aarch64.txt"):
        assert not re.search(r"nvidia|cuda|cublas|triton|^torch=", (ADD_ON / "locks" / lock).read_text(), re.MULTILINE)
    cuda = pins("pip-cuda.txt")
    assert [cuda[name][0].split(".")[0] for name in ("nvidia-cublas-cu12", "nvidia-cublas")] == ["12", "13"]
    assert [path.name for path in (ADD_ON / "locks").iterdir() if "://" in path.read_text()] == []


@pytest.mark.parametrize("name", ["Dockerfile", "Dockerfile.cuda"])
def test_all_that_is_copied_is_in_the_context(name):
    sources = [rest.split()[0] for kind, rest in instructions(name) if kind == "COPY" and "--from" not in rest]
    let_in = (ADD_ON / ".dockerignore").read_text().splitlines()
    assert [each for each in sources if not (ADD_ON / each).exists() or f"!{Path(each).parts[0]}" not in let_in] == []


def test_a_backup_holds_the_record_but_no_words_audio_or_cache(home, tmp_path):
    home.chat("marzipan")
    home.settle()
    home.chat("nougat")
    data = tmp_path / "add-on"
    store = data / configured(command("Dockerfile", "CMD")).data.relative_to("/data")
    store.parent.mkdir()
    store.symlink_to(home.folder)
    for key, place in environment("Dockerfile").items():
        if key != "PATH":
            (folder := data / Path(place).relative_to("/data")).mkdir(parents=True, exist_ok=True)
            (folder / "model.bin").touch()
    assert home.holding("marzipan")
    assert list((store / "private/spool").iterdir())
    (store / f"pause.json{DRAFT}").touch()
    kept = {name.removesuffix("-wal").removesuffix("-shm") for name in backed_up(data)}
    assert kept == {"house/record.db", "house/notes.db", "house/pause.json", "house/token", "house/identity"}


def test_what_supervisor_copies_from_a_running_engine_is_restored_at_the_next_start(home, tmp_path):
    home.chat("marzipan")
    home.settle()
    data, restored = tmp_path / "add-on", tmp_path / "restored"
    data.mkdir()
    (data / "house").symlink_to(home.folder)
    # Only root can hand over files and drop privileges, which the test of the image covers.
    (tools := tmp_path / "bin").mkdir()
    for name, body in {
        "install": "",
        "chown": "",
        "setpriv": 'until [ "$1" = -- ]; do shift; done; shift; "$@"',
    }.items():
        (tools / name).write_text(f"#!/bin/sh\n{body}\n")
        (tools / name).chmod(0o755)

    def run(script, root):
        path = f"{tools}:{Path(sys.executable).parent}:{os.defpath}"
        subprocess.run(["sh", "-c", script.replace("/data/", f"{root}/"), "sh", "true"], env={"PATH": path}, check=True)

    run(MANIFEST["backup_pre"], data)
    for name in backed_up(data):
        (restored / name).parent.mkdir(parents=True, exist_ok=True)
        (restored / name).write_bytes(b"torn" if ".db" in name else (data / name).read_bytes())
    run(MANIFEST["backup_post"], data)
    (interrupted := restored / "house/.homesense-1").mkdir()
    run((ADD_ON / "run.sh").read_text(), restored)
    assert not interrupted.exists()
    assert not [*home.folder.glob("*.zip"), *restored.rglob("*.zip"), *restored.rglob("damaged-*")]
    with Home(restored / "house", home.puppets) as new:
        assert new.exchanges()[0]["reading"] == home.exchanges()[0]["reading"]


def test_the_compose_file_starts_the_engine_with_tls_and_the_brokers_login(monkeypatch):
    engine, dot_env = COMPOSE["engine"], {"BROKER": "mqtt", "BROKER_USERNAME": "ana", "BROKER_PASSWORD": "secret"}

    def filled(text):
        return re.sub(r"\$\{(\w+):[-?]([^}]*)\}", lambda found: dot_env.get(found[1], found[2]), text)

    for key, value in engine["environment"].items():
        monkeypatch.setenv(key, filled(value))
    config = configured([filled(word) for word in engine["command"]])
    assert config == Config(Path("/data/house"), "0.0.0.0", broker=Broker("mqtt", 1883, "ana", "secret"), tls=True)
    assert engine["ports"] == [f"{config.port}:{config.port}"]
    assert "ports" not in COMPOSE["ollama"]


def test_every_file_in_the_package_goes_into_a_wheel():
    patterns = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["package-data"]["*"]
    files = [each for each in (ADD_ON / "homesense").rglob("*") if each.is_file() and "__pycache__" not in each.parts]
    assert [each for each in files if not any(map(each.match, [*patterns, "*.py", "py.typed"]))] == []


def test_whatever_the_engine_imports_is_declared_and_in_the_images():
    sources = [path for path in (ADD_ON / "homesense").rglob("*.py") if path.parent.name != "simulate"]
    nodes = [node for path in sources for node in ast.walk(ast.parse(path.read_bytes()))]
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    modules |= {each.name for node in nodes if isinstance(node, ast.Import) for each in node.names}
    outside = {name.split(".")[0] for name in modules} - sys.stdlib_module_names - {"homesense", "torch", "pyannote"}
    owners = {"dateutil": "python-dateutil", "noise": "noiseprotocol", "paho": "paho-mqtt", "yaml": "pyyaml"}
    imported = {owners.get(name, canonicalize_name(name)) for name in outside}
    declared = [*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["pyannote"]]
    assert imported - {canonicalize_name(Requirement(each).name) for each in declared} == set()
    assert imported - pins("pip-cpu.txt").keys() == set()
