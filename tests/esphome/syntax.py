"""Checks a generated ESP32 build with this machine's g++, against stubs of ESP-IDF."""

import re
import subprocess

from tests.esphome.dashboard import HERE, tool

_INCLUDE = re.compile(r"""^\s*#\s*include\s*[<"]([^>"]+)[>"]""", re.MULTILINE)
# Less what ESPHome's own headers set off.
_WARNINGS = ("-Wall", "-Wno-sign-compare", "-Wno-unused-variable")


def complaints(build, *, component=True):
    """What g++ says of main.cpp, with every lambda of the YAML, and of the component's own C++."""
    source, blanks = build / "src", build / "blanks"
    # Any header that is nowhere else to be found is empty. stubs/idf.h declares what ESPHome's headers take from them.
    for header in {name for path in source.rglob("*.h") for name in _INCLUDE.findall(path.read_text())}:
        if not header.startswith(("esphome/", "homesense_core/")) and ".." not in header:
            (blanks / header).parent.mkdir(parents=True, exist_ok=True)
            (blanks / header).touch()
    ours = sorted((source / "esphome" / "components" / "homesense").glob("*.cpp"))
    assert ours
    defines = re.findall(r'"(-D(?:USE|ESPHOME)_[^"]+)"', (build / "CMakeLists.txt").read_text())
    folders = ["-I", source, "-isystem", HERE / "stubs", "-idirafter", blanks, "-include", "idf.h"]
    said = ""
    # The component goes as one unit, to parse ESPHome's headers once. main.cpp has them all anyway.
    for files in ([ours] if component else []) + [[source / "main.cpp"]]:
        # Each file has its own TAG.
        unit = "".join(f'#define TAG TAG_{path.stem}\n#include "{path}"\n#undef TAG\n' for path in files)
        command = [tool("g++"), "-std=gnu++20", "-fsyntax-only", *_WARNINGS, *defines, *folders, "-x", "c++", "-"]
        said += subprocess.run(command, input=unit, capture_output=True, text=True, check=False).stderr
    return said
