# Any ESP32 development board, with an I2S microphone and an LED. docs/hardware.md has the wiring.

substitutions:
  microphone_sck_pin: GPIO26
  microphone_ws_pin: GPIO25
  microphone_sd_pin: GPIO33
  light_pin: GPIO4
  button_pin: GPIO27
  mute_pin: GPIO32
  # For extras/speaker.yaml
  speaker_bclk_pin: GPIO19
  speaker_lrc_pin: GPIO18
  speaker_din_pin: GPIO22

packages:
  bare: !include ../parts/bare.yaml

esp32:
  variant: esp32
  cpu_frequency: 240MHz
  framework:
    type: esp-idf
