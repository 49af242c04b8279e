"""Configurations that ESPHome alone would accept."""

import pytest

from tests.esphome.dashboard import KEY, snippet

BARE = snippet("esp32-i2s")
PEM = '"-----BEGIN CERTIFICATE-----"'
CLIENT = f"  client_certificate: {PEM}\n  client_certificate_key: {PEM}\n"
REMOTE_CONTROLS = """\
binary_sensor:
  - platform: template
    id: from_afar
homesense:
  buttons: [from_afar]
light:
  - id: !extend sentinel_light
    name: Light
"""


def refusal(dashboard, text):
    status, said = dashboard.run(text, "config")
    assert status == 2, said
    assert "Traceback" not in said
    return said


@pytest.mark.parametrize(
    ("text", "reasons"),
    [
        pytest.param(
            BARE.replace("1883", "8883").replace("192.168", "mqtts://192.168")
            + CLIENT
            + "  skip_cert_cn_check: true\n",
            [
                "client_certificate without certificate_authority would connect in plaintext",
                "skip_cert_cn_check without",
                "port 8883 without",
                "must be a bare name",
            ],
            id="plaintext",
        ),
        pytest.param(
            BARE
            + "  certificate_authority: ca.pem\n  log_topic: log\n  reboot_timeout: 15min\n  clean_session: false\n",
            ["must be the PEM text", "log_topic must", "mqtt: reboot_timeout must be 0s", "clean_session must"],
            id="broker",
        ),
        pytest.param(
            BARE + "  topic_prefix: kitchen\napi:\nweb_server:\nota:\n  - id: !extend sentinel_updates\n"
            "    encryption: !remove\n    password: secret\n",
            ["topic_prefix must", "api needs", "api: reboot_timeout", "Remove web_server", "ota needs encryption"],
            id="ways in",
        ),
        pytest.param(
            BARE.replace("wifi:\n", "wifi:\n  ap:\n") + "captive_portal:\n" + REMOTE_CONTROLS,
            ["Remove captive_portal", "from_afar can resume or unmute", "sentinel_light must be internal"],
            id="controls",
        ),
        pytest.param(BARE + "homesense:\n  light: !remove\n", ["needs a light or a screen"], id="no light"),
        pytest.param(
            snippet("esp32-i2s", KEY[:-9] + "a" + KEY[-8:]) + "homesense:\n  brightness: 1%\n",
            ["mistyped or cut short", "so that people in the room notice"],
            id="mistyped key",
        ),
        pytest.param(BARE.replace(f"  homesense_key: {KEY}\n", ""), ["Set homesense_key"], id="no key"),
        pytest.param(
            BARE + "  on_message:\n    topic: resume\n    then: [homesense.resume]\n",
            ["Unable to find action with the name 'homesense.resume'"],
            id="resume",
        ),
    ],
)
def test_what_would_betray_the_room_is_refused(dashboard, text, reasons):
    said = refusal(dashboard, text)
    assert [reason for reason in reasons if reason not in said] == [], said


def test_certificates_reach_the_client_and_a_topic_may_pause(dashboard):
    pause = "  on_message:\n    topic: hush\n    then: [homesense.pause, homesense.help]\n"
    text = BARE.replace("1883", "8883") + f"  certificate_authority: {PEM}\n" + CLIENT + pause
    main = (dashboard.generate(text) / "src/main.cpp").read_text()
    for call in ("set_ca_certificate(", "set_cl_certificate(", "set_cl_key(", "press(HS_BUTTON_PAUSE)"):
        assert call in main
