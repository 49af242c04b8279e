# An ES7210 for the microphones and an ES8311 for the speaker, which take turns on the board's one I2S bus.

audio_adc:
  - platform: es7210
    id: microphone_codec
    mic_gain: 30dB

audio_dac:
  - platform: es8311
    id: speaker_codec

microphone:
  - platform: i2s_audio
    id: sentinel_microphone
    i2s_din_pin: ${microphone_pin}
    adc_type: external
    channel: left
    bits_per_sample: 16bit

speaker:
  - platform: i2s_audio
    id: sentinel_speaker
    i2s_dout_pin: ${speaker_pin}
    dac_type: external
    channel: left
    audio_dac: speaker_codec
    buffer_duration: 200ms

homesense:
  speaker: sentinel_speaker
  volume: 70%
