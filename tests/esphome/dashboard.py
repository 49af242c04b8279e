"""Runs ESPHome as its dashboard would, with this working tree standing in for the published repository."""

import os
import shutil
import subprocess
from pathlib import Path

from homesense.sentinels.keys import Key, public_key
from tests.sentinels.house import IDENTITY, KITCHEN

ROOT = Path(__file__).parents[2]
HERE = Path(__file__).parent
VENV = ROOT / ".venv-esphome"
BOARDS = ("esp32-i2s", "esp32-s3-i2s", "m5-atom-echo", "esp32-s3-box-3", "voice-pe", "waveshare-p4-5")
KEY = Key(KITCHEN.id, KITCHEN.secret, public_key(IDENTITY)).spell()
PACKAGES = "github://homesense-project/homesense/esphome"

# What the integration gives people to paste.
SNIPPET = """\
substitutions:
  name: kitchen-sentinel
  friendly_name: Kitchen sentinel
  homesense_key: {key}
packages:
  homesense: {packages}/boards/{board}.yaml@main
wifi:
  ssid: !secret wifi_ssid
  password: !secret wifi_password
mqtt:
  broker: 192.168.1.2
  port: 1883
  username: sentinel
  password: broker-password
"""


def snippet(board, key=KEY):
    return SNIPPET.format(key=key, packages=PACKAGES, board=board)


def tool(name):
    found = shutil.which(name, path=f"{VENV / 'bin'}{os.pathsep}{os.environ['PATH']}")
    assert found, f"{name} is missing: run scripts/setup-esphome"
    return found


def installed():
    """ESPHome's own source."""
    found = next(VENV.glob("lib/python*/site-packages/esphome"), None)
    assert found, "ESPHome is missing: run scripts/setup-esphome"
    return found


def esphome(*arguments, folder, **environment):
    """Gives its exit status and all that it said."""
    installed()
    environment = os.environ | {"GIT_ALLOW_PROTOCOL": "file", "PYTHONPATH": ""} | environment
    done = subprocess.run(
        [tool("esphome"), *arguments], cwd=folder, env=environment, capture_output=True, text=True, check=False
    )
    return done.returncode, done.stdout + done.stderr


class Dashboard:
    """A configuration folder, for which git is told to find the repository in a folder beside it."""

    def __init__(self, root):
        self.folder, repository = root / "config" / "esphome", root / "repository"
        self.repository = repository
        (self.folder / "components").mkdir(parents=True)  # Many people have one, and it is not ours.
        (self.folder / "secrets.yaml").write_text("wifi_ssid: Home\nwifi_password: wifi-password\n")
        for part in ("esphome", "firmware/core"):
            shutil.copytree(ROOT / part, repository / part, ignore=shutil.ignore_patterns("__pycache__", ".esphome"))
        settings = root / "gitconfig"
        settings.write_text(
            "[user]\nname = Test\nemail = test@example.invalid\n"
            f'[url "{repository.as_uri()}"]\ninsteadOf = https://github.com/homesense-project/homesense.git\n'
        )
        self._git = {"GIT_CONFIG_GLOBAL": str(settings)}
        outside = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
        for command in ("init --initial-branch main", "add .", "commit --message Test"):
            subprocess.run(
                [tool("git"), *command.split()],
                cwd=repository,
                env=outside | self._git,
                check=True,
                capture_output=True,
            )

    def run(self, text, *command):
        (self.folder / "sentinel.yaml").write_text(text)
        return esphome(*command, "sentinel.yaml", folder=self.folder, **self._git)

    def generate(self, text, *, warnings=0):
        """The build's folder, which the next build replaces."""
        status, said = self.run(text, "compile", "--only-generate")
        assert status == 0, said
        assert said.count("WARNING") == warnings, said
        return self.folder / ".esphome" / "build" / "kitchen-sentinel"
