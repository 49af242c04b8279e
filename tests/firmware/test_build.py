"""The C checks. firmware/Makefile compiles everything with warnings as errors."""

import re
import subprocess

import pytest

from benchmarks.firmware_core import SOURCE, make
from benchmarks.firmware_fuzz import fuzz
from benchmarks.firmware_size import CHIPS, needs_on, size_on

# ESPHome builds only part of libsodium. It has these, and has no HMAC.
SODIUM = r"crypto_aead_chacha20poly1305_ietf_(en|de)crypt|crypto_hash_sha256(_\w+)?|crypto_scalarmult_curve25519"
INTEGER_ARITHMETIC = r"__(u?div|u?mod|mul|ashl|ashr|lshr)[sd]i3|__u?mulsidi3"


def test_the_unit_tests_pass_under_the_sanitizers(checked):
    written = sum(path.read_text().count("\nTEST(") for path in (SOURCE / "tests").glob("test_*.c"))
    ran = subprocess.run([checked / "unit"], capture_output=True, text=True, check=False)
    assert (ran.returncode, ran.stderr, ran.stdout.splitlines()[-1]) == (0, "", f"{written} passed")


def test_clang_tidy_and_clang_format_find_nothing():
    passed = {path.stem for path in (make("tidy") / "tidy" / "core").glob("*.ok")}
    assert passed >= {path.stem for path in (SOURCE / "core").glob("*.c")}


@pytest.mark.parametrize("chip", CHIPS)
def test_it_compiles_for_a_chip_with_no_heap_system_or_floating_point(chip):
    needs = needs_on(chip)
    allowed = f"{SODIUM}|sodium_memzero|mem(cmp|cpy|move|set)|{INTEGER_ARITHMETIC}"
    assert "crypto_scalarmult_curve25519" in needs
    assert [name for name in needs if not re.fullmatch(allowed, name)] == []


@pytest.mark.parametrize("chip", CHIPS)
def test_it_fits_a_board_with_no_psram(chip):
    size = size_on(chip)
    assert size.statics == 0
    assert size.given < size.ram <= 96_000


def test_a_little_fuzzing_finds_nothing(tmp_path):
    fuzzed = fuzz(tmp_path, "-runs=2000")
    assert not fuzzed.findings, fuzzed.log[-3000:]
    assert fuzzed.runs >= 2000


def test_a_missing_tool_names_the_script_that_installs_it(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(RuntimeError, match=r"clang-tidy.*scripts/setup-firmware"):
        make("tidy")
