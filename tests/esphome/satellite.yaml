# Someone's own voice satellite, before it becomes a sentinel.

esphome:
  name: kitchen-sentinel

esp32:
  variant: esp32s3

wifi:
  ssid: Home
  password: wifi-password

api:

ota:
  - platform: esphome

i2s_audio:
  i2s_bclk_pin: GPIO5
  i2s_lrclk_pin: GPIO4

microphone:
  - platform: i2s_audio
    id: my_microphone
    i2s_din_pin: GPIO6
    adc_type: external

speaker:
  - platform: i2s_audio
    id: my_speaker
    i2s_dout_pin: GPIO7
    dac_type: external

light:
  - platform: esp32_rmt_led_strip
    id: my_light
    pin: GPIO48
    num_leds: 1
    chipset: WS2812
    channel_colors: GRB

binary_sensor:
  - platform: gpio
    id: my_button
    pin: GPIO9

voice_assistant:
  microphone: my_microphone
  speaker: my_speaker
  use_wake_word: false
