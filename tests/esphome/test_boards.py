"""What people paste, through ESPHome's validation and code generation, and then g++."""

import base64
import json
import re

import pytest

from tests.esphome.dashboard import BOARDS, HERE, KEY, PACKAGES, ROOT, snippet
from tests.esphome.syntax import complaints

OWN_KEY = base64.b64encode(bytes(range(1, 33))).decode()
SATELLITE = HERE / "satellite.yaml"


def update_key(main):
    return bytes(map(int, re.search(r"noise_psk\[] PROGMEM = {(.*?)}", main)[1].split(",")))


def with_extras(board, *extras, **substitutions):
    text = snippet(board).replace(
        "wifi:\n", "".join(f"  {n}: {PACKAGES}/extras/{n}.yaml@main\n" for n in extras) + "wifi:\n"
    )
    return text.replace("packages:", "".join(f"  {n}: {value}\n" for n, value in substitutions.items()) + "packages:")


def test_every_board_is_checked_documented_and_built():
    assert {path.stem for path in (ROOT / "esphome" / "boards").iterdir()} == set(BOARDS)
    for page in ("docs/hardware.md", ".github/workflows/firmware.yml"):
        assert [board for board in BOARDS if board not in (ROOT / page).read_text()] == []


@pytest.mark.parametrize("board", BOARDS)
def test_the_snippet_makes_a_build_that_holds_the_core_and_no_way_in(dashboard, board):
    build = dashboard.generate(snippet(board))
    source = build / "src"
    main, defines = (source / "main.cpp").read_text(), (source / "esphome/core/defines.h").read_text().split()

    core = {path.name: path.read_bytes() for path in (dashboard.repository / "firmware/core").glob("*.[ch]")}
    assert {path.name: path.read_bytes() for path in (source / "homesense_core").iterdir()} == core
    assert f'set_key("{KEY}")' in main
    assert update_key(main) == base64.b64decode(f"{KEY[14:56]}A=")
    assert "USE_OTA_ENCRYPTION_REQUIRED" in defines
    assert not {"USE_API", "USE_WEBSERVER", "USE_CAPTIVE_PORTAL", "USE_WIFI_AP"} & set(defines)
    for call in ('set_topic_prefix(""', "disable_discovery()", "disable_log_message()"):
        assert call in main
    assert re.findall(r"set_reboot_timeout\((\d+)\)", main) == ["0", "0"]
    assert complaints(build) == ""


def test_the_syntax_check_sees_a_mistake_in_a_lambda(dashboard):
    mistake = "interval:\n  interval: 1s\n  then:\n    lambda: id(sentinel).resume();\n"
    assert "has no member named" in complaints(dashboard.generate(snippet("esp32-i2s") + mistake), component=False)


def test_a_new_key_can_go_over_the_air_under_the_old_one(dashboard):
    old = "hs1-" + "abcdefgh234567ijklmn" * 6
    text = with_extras("esp32-i2s", "speaker", update_key=f"'{old[:30].upper()} {old[30:]}'")
    main = (dashboard.generate(text) / "src/main.cpp").read_text()
    assert update_key(main) == base64.b64decode(f"{old[14:56]}A=")
    assert f'set_key("{KEY}")' in main
    assert "set_speaker(sentinel_speaker, true, false)" in main


def test_assist_shares_the_microphone(dashboard):
    # A real wake word would be downloaded.
    micro = {"probability_cutoff": 0.9, "feature_step_size": 10, "sliding_window_size": 5, "tensor_arena_size": 1}
    manifest = {"type": "micro", "wake_word": "Test", "author": "Test", "model": "word.tflite", "version": 2}
    manifest |= {"trained_languages": ["en"], "micro": micro | {"minimum_esphome_version": "2024.7.0"}}
    (dashboard.folder / "word.json").write_text(json.dumps(manifest))
    (dashboard.folder / "word.tflite").write_bytes(bytes(16))

    build = dashboard.generate(with_extras("voice-pe", "assist", update_key=OWN_KEY, wake_word="word.json"))
    main = (build / "src/main.cpp").read_text()
    assert main.count("MicrophoneSource(sentinel_microphone,") == 3
    assert "sentinel->set_assistant(" in main
    assert update_key(main) == base64.b64decode(OWN_KEY)
    assert complaints(build, component=False) == ""


def test_the_page_s_example_makes_a_sentinel_of_an_existing_satellite(dashboard):
    page = (ROOT / "docs" / "hardware.md").read_text()
    (added,) = [
        block for block in re.findall(r"```yaml\n(.*?)```", page, re.DOTALL) if "esphome/sentinel.yaml" in block
    ]
    with (dashboard.folder / "secrets.yaml").open("a") as secrets:
        secrets.write(f"api_key: {OWN_KEY}\n")
    text = added.replace("hs1-...", KEY).replace("packages:", f"packages:\n  old: !include {SATELLITE}")
    main = (dashboard.generate(text, warnings=1) / "src/main.cpp").read_text()  # That it merged the two ota blocks
    assert main.count("MicrophoneSource(my_microphone,") == 2
    assert update_key(main) == base64.b64decode(OWN_KEY)


def test_the_core_needs_only_what_esphome_s_cut_down_libsodium_has():
    built = ("crypto_aead_chacha20poly1305_", "crypto_hash_sha256", "crypto_scalarmult_curve25519", "crypto_verify_")
    core = "".join(path.read_text() for path in (ROOT / "firmware" / "core").glob("*.[ch]"))
    called = set(re.findall(r"\b(crypto_\w+)\(", core))
    assert called
    assert [name for name in called if not name.startswith(built)] == []
