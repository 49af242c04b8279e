# Makes one of our boards an Assist satellite too. It needs a speaker and PSRAM.
# Set update_key to an ESPHome encryption key: a device has only one, and Home Assistant asks for it.

substitutions:
  wake_word: okay_nabu

api:
  encryption:
    key: ${update_key}
  reboot_timeout: 0s

micro_wake_word:
  microphone: sentinel_microphone
  models:
    - model: ${wake_word}
  on_wake_word_detected:
    - voice_assistant.start:
        wake_word: !lambda return wake_word;

voice_assistant:
  microphone: sentinel_microphone
  speaker: sentinel_speaker
  on_client_connected:
    - script.execute: await_wake_word
  on_client_disconnected:
    - micro_wake_word.stop:
  on_end:
    - script.execute: await_wake_word

script:
  - id: await_wake_word
    mode: restart
    then:
      - delay: 100ms
      - wait_until:
          - not: voice_assistant.is_running
          - speaker.is_stopped: sentinel_speaker
      - if:
          condition: voice_assistant.connected
          then:
            - micro_wake_word.start:

homesense:
  assistant:
    active: voice_assistant.is_running
    on_sound_start:
      - script.stop: await_wake_word
      - micro_wake_word.stop:
    on_sound_end:
      - script.execute: await_wake_word
