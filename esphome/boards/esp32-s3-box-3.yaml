# Espressif ESP32-S3-BOX-3. The screen is its light; the screen and the upper button on its left side are its buttons.

substitutions:
  microphone_pin: GPIO16
  speaker_pin: GPIO15
  title_size: 44
  text_size: 20
  small_size: 14

packages:
  board: !include ../parts/board.yaml
  codecs: !include ../parts/codecs.yaml
  screen: !include ../parts/screen.yaml

esp32:
  variant: esp32s3
  flash_size: 16MB
  cpu_frequency: 240MHz
  framework:
    type: esp-idf

psram:
  mode: octal
  speed: 80MHz

i2c:
  sda: GPIO8
  scl: GPIO18
  frequency: 100kHz

i2s_audio:
  - i2s_mclk_pin: GPIO2
    i2s_bclk_pin: GPIO17
    i2s_lrclk_pin:
      number: GPIO45
      ignore_strapping_warning: true

switch:
  - platform: gpio
    id: amplifier
    pin:
      number: GPIO46
      ignore_strapping_warning: true
    restore_mode: ALWAYS_ON
  - platform: gpio
    id: backlight
    pin: GPIO47
    restore_mode: ALWAYS_ON

spi:
  clk_pin: GPIO7
  mosi_pin: GPIO6

display:
  - platform: mipi_spi
    id: sentinel_display
    model: S3BOX
    reset_pin:
      number: GPIO48
      inverted: true
    update_interval: never
    lambda: id(sentinel).draw(it);

touchscreen:
  - platform: gt911
    id: sentinel_touchscreen
    interrupt_pin:
      number: GPIO3
      ignore_strapping_warning: true

binary_sensor:
  - platform: touchscreen
    id: sentinel_touch
    x_min: 0
    x_max: 320
    y_min: 0
    y_max: 240
  - platform: gpio
    id: sentinel_button
    pin:
      number: GPIO0
      mode: INPUT_PULLUP
      inverted: true
      ignore_strapping_warning: true
    filters:
      - delayed_off: 30ms
  - platform: gpio
    id: sentinel_mute
    pin:
      number: GPIO1
      inverted: true
    # Some units' microphones stay dead after a mute, until their codec is set up again.
    on_release:
      - delay: 200ms
      - lambda: id(microphone_codec).setup();

homesense:
  buttons: [sentinel_button, sentinel_touch]
  mute_switch: sentinel_mute
