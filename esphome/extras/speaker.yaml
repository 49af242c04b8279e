# Adds a MAX98357A amplifier to esp32-i2s or esp32-s3-i2s, for chimes, announcements and calls.
# It is not there by default, since a sentinel with no speaker must not believe that its chimes are heard.

i2s_audio:
  - id: speaker_bus
    i2s_bclk_pin: ${speaker_bclk_pin}
    i2s_lrclk_pin: ${speaker_lrc_pin}

speaker:
  - platform: i2s_audio
    id: sentinel_speaker
    i2s_audio_id: speaker_bus
    i2s_dout_pin: ${speaker_din_pin}
    dac_type: external
    buffer_duration: 150ms

homesense:
  speaker: sentinel_speaker
  volume: 80%
