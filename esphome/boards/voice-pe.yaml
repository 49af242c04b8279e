# Home Assistant Voice Preview Edition. Its XMOS chip, which cancels the echo, keeps the firmware that it has.

packages:
  board: !include ../parts/board.yaml

esphome:
  on_boot:
    # The XMOS gives every audio clock, so it starts before the codec does.
    - priority: 700
      then:
        - lambda: |-
            id(xmos_reset).turn_on();
            delay(1);
            id(xmos_reset).turn_off();
            for (int waited = 0; waited < 3000; waited += 100) {
              delay(100);
              App.feed_wdt();
            }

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
  sda: GPIO5
  scl: GPIO6
  frequency: 400kHz

switch:
  - platform: gpio
    id: xmos_reset
    pin: GPIO4
  - platform: gpio
    id: amplifier
    pin: GPIO47
    restore_mode: ALWAYS_ON
  - platform: gpio
    id: ring_power
    pin:
      number: GPIO45
      ignore_strapping_warning: true
    restore_mode: ALWAYS_ON

i2s_audio:
  - id: microphone_bus
    i2s_bclk_pin: GPIO13
    i2s_lrclk_pin: GPIO14
  - id: speaker_bus
    i2s_bclk_pin: GPIO8
    i2s_lrclk_pin: GPIO7

microphone:
  - platform: i2s_audio
    id: sentinel_microphone
    i2s_audio_id: microphone_bus
    i2s_mode: secondary
    i2s_din_pin: GPIO15
    adc_type: external
    channel: stereo
    bits_per_sample: 32bit

audio_dac:
  - platform: aic3204
    id: speaker_codec

speaker:
  - platform: i2s_audio
    id: loudspeaker
    i2s_audio_id: speaker_bus
    i2s_mode: secondary
    i2s_dout_pin: GPIO10
    dac_type: external
    audio_dac: speaker_codec
    channel: stereo
    sample_rate: 48000
    bits_per_sample: 32bit
    buffer_duration: 100ms
  - platform: resampler
    id: sentinel_speaker
    output_speaker: loudspeaker
    sample_rate: 48000

light:
  - platform: esp32_rmt_led_strip
    id: sentinel_light
    pin: GPIO21
    num_leds: 12
    chipset: WS2812
    channel_colors: GRB

binary_sensor:
  - platform: gpio
    id: sentinel_button
    pin:
      number: GPIO0
      inverted: true
      ignore_strapping_warning: true
    filters:
      - delayed_off: 30ms
  - platform: gpio
    id: sentinel_mute
    pin:
      number: GPIO3
      ignore_strapping_warning: true

homesense:
  microphone:
    # Channel 0 has automatic gain, which would raise every silence to the level of speech.
    channels: 1
    gain_factor: 4
  speaker: sentinel_speaker
  volume: 70%
  full_duplex: true
  light: sentinel_light
  brightness: 40%
  buttons: [sentinel_button]
  mute_switch: sentinel_mute
