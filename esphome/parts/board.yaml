# What all our boards have in common.

substitutions:
  name: sentinel
  friendly_name: Sentinel

packages:
  sentinel: !include ../sentinel.yaml

esphome:
  name: ${name}
  friendly_name: ${friendly_name}

# Over USB only. It holds no audio, words or key.
logger:
  level: INFO
  logs:
    font: ERROR  # Its warnings spell out letters of a message.

wifi:
  # A dozing radio takes packets in bursts that are too long for live audio.
  power_save_mode: none
  reboot_timeout: 0s

homesense:
  microphone:
    microphone: sentinel_microphone
