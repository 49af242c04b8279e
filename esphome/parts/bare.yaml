# A development board with an I2S microphone. The button and the mute switch may be left unwired.

packages:
  board: !include board.yaml

i2s_audio:
  - id: microphone_bus
    i2s_bclk_pin: ${microphone_sck_pin}
    i2s_lrclk_pin: ${microphone_ws_pin}

microphone:
  - platform: i2s_audio
    id: sentinel_microphone
    i2s_audio_id: microphone_bus
    i2s_din_pin: ${microphone_sd_pin}
    adc_type: external
    channel: left
    bits_per_sample: 32bit
    correct_dc_offset: true

output:
  - platform: gpio
    id: light_output
    pin: ${light_pin}

light:
  - platform: binary
    id: sentinel_light
    output: light_output

binary_sensor:
  - platform: gpio
    id: sentinel_button
    pin:
      number: ${button_pin}
      mode: INPUT_PULLUP
      inverted: true
    filters:
      - delayed_off: 30ms
  - platform: gpio
    id: sentinel_mute
    pin:
      number: ${mute_pin}
      mode: INPUT_PULLUP
      inverted: true
    filters:
      - delayed_off: 100ms

homesense:
  microphone:
    gain_factor: 8
  light: sentinel_light
  buttons: [sentinel_button]
  mute_switch: sentinel_mute
