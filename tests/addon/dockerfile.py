"""Read a Dockerfile, and carry out its steps in a folder that holds a new Debian, since Docker may not be there."""

import json
import os
import re
import shlex
import shutil
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

ADD_ON = Path(__file__).parents[2] / "addon"
_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin"
_AUTHORITIES = ("SSL_CERT_FILE", "CURL_CA_BUNDLE", "REQUESTS_CA_BUNDLE", "PIP_CERT", "MAMBA_SSL_VERIFY")


def instructions(name):
    text = re.sub(r"^\s*#.*\n", "", (ADD_ON / name).read_text(), flags=re.MULTILINE).replace("\\\n", " ")
    return [tuple(line.split(maxsplit=1)) for line in text.splitlines() if line.strip()]


def environment(name):
    pairs = [pair for kind, rest in instructions(name) if kind == "ENV" for pair in shlex.split(rest)]
    return dict(pair.split("=", 1) for pair in pairs)


def command(name, kind):
    """The words of ENTRYPOINT, CMD or HEALTHCHECK."""
    (rest,) = [rest for each, rest in instructions(name) if each == kind]
    return json.loads(rest[rest.index("[") :])


@dataclass
class Image:
    root: Path
    environment: dict = field(default_factory=lambda: {"PATH": _PATH})
    user: str = "0:0"

    def inside(self, *words, **more):
        """A command line that runs in the image, with nothing of this machine's but its way to the network."""
        lent = {key: value for key, value in os.environ.items() if key.startswith("HF_HUB_") and "CACHE" not in key}
        if bundle := os.environ.get("SSL_CERT_FILE"):
            shutil.copy(bundle, self.root / "run/authorities.crt")
            lent |= dict.fromkeys(_AUTHORITIES, "/run/authorities.crt")
        shutil.copy("/etc/resolv.conf", self.root / "etc/resolv.conf")
        user, group = self.user.split(":")
        entering = ["unshare", "--mount-proc", f"--root={self.root}", f"--setuid={user}", f"--setgid={group}"]
        variables = [f"{key}={value}" for key, value in (lent | self.environment | more).items()]
        return [*entering, "/usr/bin/env", "--ignore-environment", *variables, *words]

    def run(self, *words, **more):
        done = subprocess.run(self.inside(*words, **more), capture_output=True, text=True, check=False)
        assert done.returncode == 0, f"{words}\n{done.stdout[-3000:]}\n{done.stderr[-3000:]}"
        return done.stdout


def build(name, work):
    """The last stage. Steps that were done in `work` before are kept, up to the copy of the engine's source."""
    stages, image = {}, None
    for number, (kind, rest) in enumerate(instructions(name)):
        words = rest.split()
        if kind == "FROM":
            image = stages[words[-1]] = Image(work / f"{name}-{len(stages)}")
            fresh = False
            if not image.root.exists():
                _base(words[0], image.root, work)
        elif kind == "ENV":
            image.environment |= dict(pair.split("=", 1) for pair in shlex.split(rest))
        elif kind == "USER":
            image.user = rest
        elif kind in {"RUN", "COPY"}:
            done = work / f"{name}-step-{number}"
            fresh = fresh or words[0] == "homesense" or not done.exists()
            if fresh and kind == "RUN":
                image.run("/bin/sh", "-c", rest)
            elif fresh:
                context = stages[words.pop(0).removeprefix("--from=")].root if len(words) == 3 else ADD_ON
                _copy(context / words[0].lstrip("/"), image.root / words[1].lstrip("/"))
            done.touch()
        else:
            assert kind in {"ARG", "LABEL", "EXPOSE", "HEALTHCHECK", "ENTRYPOINT", "CMD"}, f"{kind} is not carried out"
    return image


def _base(name, root, work):
    if name.startswith("mambaorg/micromamba:"):
        _copy(Path(shutil.which("micromamba")).resolve(), root / "bin/micromamba")
        return
    suite = re.fullmatch(r"debian:(\w+)-slim", name)[1]
    if not (work / suite).exists():
        subprocess.run(["debootstrap", "--variant=minbase", suite, work / "draft"], capture_output=True, check=True)
        (work / "draft").rename(work / suite)
    for package in (work / suite / "var/cache/apt/archives").glob("*.deb"):
        package.unlink()
    _copy(work / suite, root)


def _copy(source, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    if target.is_dir():
        shutil.rmtree(target)
    subprocess.run(["cp", "--archive", "--no-target-directory", source, target], check=True)
