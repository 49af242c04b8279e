blueprint:
  name: "HomeSense: pause during a phone call"
  description: >-
    Turns every microphone off while someone is on the phone, and back on when the last call ends. It never ends a
    pause that someone else began.
  domain: automation
  source_url: https://github.com/homesense-project/homesense/blob/main/blueprints/automation/homesense/pause_during_calls.yaml
  homeassistant:
    min_version: 2026.10.4
  input:
    phones:
      name: Phones
      description: >-
        The Android app's "Phone state" sensor, a FRITZ!Box call monitor, or anything that is on during a call, such
        as the Mac app's "Audio input in use".
      selector:
        entity:
          multiple: true
          filter:
            domain: [binary_sensor, input_boolean, sensor]
    people:
      name: Only while one of these is home
      description: Leave it empty to pause for every call, wherever the phone is.
      default: []
      selector:
        entity:
          multiple: true
          filter: { domain: person }

mode: queued

triggers:
  - trigger: state
    id: changed
    entity_id: !input phones
    to:
  # The pause is renewed rather than endless, so a phone that goes silent mid-call does not hold it for good.
  - trigger: time_pattern
    minutes: /5
  - trigger: homeassistant
    event: start

variables:
  phones: !input phones
  people: !input people
  calling: "{{ phones | select('is_state', ['on', 'offhook', 'ringing', 'dialing', 'talking']) | list | count > 0 }}"
  at_home: "{{ people | count == 0 or people | select('is_state', ['home', 'unknown', 'unavailable']) | list | count > 0 }}"

actions:
  - choose:
      - conditions: "{{ calling and at_home }}"
        sequence:
          - action: homesense.pause
            data:
              duration: { minutes: 30 }
      # A phone that has gone missing does not show that its call has ended.
      - conditions: "{{ trigger.id == 'changed' and not calling and phones | reject('has_value') | list | count == 0 }}"
        sequence:
          - action: homesense.resume
            continue_on_error: true
