# Any ESP32-S3 development board, with an I2S microphone and an LED. docs/hardware.md has the wiring.

substitutions:
  microphone_sck_pin: GPIO5
  microphone_ws_pin: GPIO4
  microphone_sd_pin: GPIO6
  light_pin: GPIO8
  button_pin: GPIO9
  mute_pin: GPIO10
  # For extras/speaker.yaml
  speaker_bclk_pin: GPIO15
  speaker_lrc_pin: GPIO16
  speaker_din_pin: GPIO7
  # Modules marked R8 are octal, and R2 quad. With the wrong one, or no PSRAM, the buffer is 2 s.
  psram_mode: octal

packages:
  bare: !include ../parts/bare.yaml

esp32:
  variant: esp32s3
  cpu_frequency: 240MHz
  framework:
    type: esp-idf

psram:
  mode: ${psram_mode}
  speed: 80MHz
  ignore_not_found: true
