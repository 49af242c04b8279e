blueprint:
  name: "HomeSense: pause while guests are present"
  description: >-
    Turns every microphone off while a guest is at home, or a guest mode is on, and back on afterwards. It never ends
    a pause that someone else began.
  domain: automation
  source_url: https://github.com/homesense-project/homesense/blob/main/blueprints/automation/homesense/pause_for_guests.yaml
  homeassistant:
    min_version: 2026.10.4
  input:
    guests:
      name: Signs of guests
      description: Guests are present while any of these is on, or is home.
      selector:
        entity:
          multiple: true
          filter:
            domain: [binary_sensor, device_tracker, input_boolean, person, schedule, switch]

mode: queued

triggers:
  - trigger: state
    id: changed
    entity_id: !input guests
    to:
  # The pause is renewed rather than endless, so a sign that breaks does not stop the house listening for good.
  - trigger: time_pattern
    minutes: /5
  - trigger: homeassistant
    event: start

variables:
  guests: !input guests

actions:
  - choose:
      - conditions: "{{ guests | select('is_state', ['on', 'home']) | list | count > 0 }}"
        sequence:
          - action: homesense.pause
            data:
              duration: { hours: 2 }
      # A sign that has gone missing does not show that they have left.
      - conditions: "{{ trigger.id == 'changed' and guests | reject('has_value') | list | count == 0 }}"
        sequence:
          - action: homesense.resume
            continue_on_error: true
