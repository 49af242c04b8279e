blueprint:
  name: "HomeSense: hold ambience still"
  description: >-
    Turns some rooms' ambience off while a film, a guest mode or a calendar's event is on, which puts back whatever it
    had changed. Afterwards each room returns to the mode that a person last chose, and never to a higher one. Give
    each room to one such automation only.
  domain: automation
  source_url: https://github.com/homesense-project/homesense/blob/main/blueprints/automation/homesense/hold_ambience.yaml
  homeassistant:
    min_version: 2026.10.4
  input:
    rooms:
      name: Rooms
      description: The Ambience select of each room.
      selector:
        entity:
          multiple: true
          filter:
            integration: homesense
            domain: select
    signs:
      name: Reasons to hold still
      description: It holds still while any of these is on, is home, or is playing.
      selector:
        entity:
          multiple: true
          filter:
            domain: [binary_sensor, calendar, device_tracker, input_boolean, media_player, person, schedule, switch]
    afterwards:
      name: Wait afterwards
      description: So that a film that is paused for a moment does not count as over.
      default: { minutes: 10 }
      selector:
        duration:

mode: restart

triggers:
  - trigger: state
    entity_id: !input signs
    to:
  # The engine may have been away when a sign changed.
  - trigger: state
    entity_id: !input rooms
    from: unavailable
  - trigger: homeassistant
    event: start

variables:
  signs: !input signs
  rooms: !input rooms
  # The list of selects also has each room's listening mode, which is not ours to touch.
  selects: >-
    {{ expand(rooms) | selectattr('attributes.options', 'defined') | selectattr('attributes.options', 'contains', 'act')
      | map(attribute='entity_id') | list }}

actions:
  - choose:
      - conditions: "{{ signs | select('is_state', ['on', 'home', 'playing']) | list | count > 0 }}"
        sequence:
          - action: select.select_option
            target:
              entity_id: "{{ selects }}"
            data:
              option: "off"
    default:
      - delay: !input afterwards
      # HomeSense lets an automation go no higher than a person chose.
      - action: select.select_option
        target:
          entity_id: "{{ selects }}"
        data:
          option: act
