# M5Stack Atom Echo. Its top is the button.

packages:
  board: !include ../parts/board.yaml

esp32:
  variant: esp32
  flash_size: 4MB
  cpu_frequency: 240MHz
  framework:
    type: esp-idf

i2s_audio:
  - i2s_bclk_pin: GPIO19
    i2s_lrclk_pin: GPIO33

microphone:
  - platform: i2s_audio
    id: sentinel_microphone
    i2s_din_pin: GPIO23
    adc_type: external
    pdm: true
    correct_dc_offset: true

speaker:
  - platform: i2s_audio
    id: sentinel_speaker
    i2s_dout_pin: GPIO22
    dac_type: external
    channel: stereo
    buffer_duration: 150ms

light:
  - platform: esp32_rmt_led_strip
    id: sentinel_light
    pin: GPIO27
    num_leds: 1
    chipset: SK6812
    channel_colors: GRB

binary_sensor:
  - platform: gpio
    id: sentinel_button
    pin:
      number: GPIO39
      inverted: true
    # This pin of the ESP32 raises false interrupts while the radio is on.
    use_interrupt: false
    filters:
      - delayed_on_off: 30ms

homesense:
  microphone:
    gain_factor: 4
  speaker: sentinel_speaker
  volume: 90%
  light: sentinel_light
  buttons: [sentinel_button]
