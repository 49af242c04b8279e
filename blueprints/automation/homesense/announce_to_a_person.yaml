blueprint:
  name: "HomeSense: announce to a person wherever they are"
  description: >-
    Plays a message in the room where a resident is, and nowhere else. They must have agreed to announcements and calls.
  domain: automation
  source_url: https://github.com/homesense-project/homesense/blob/main/blueprints/automation/homesense/announce_to_a_person.yaml
  homeassistant:
    min_version: 2026.10.4
  input:
    when:
      name: When
      selector:
        trigger:
    resident:
      name: Resident
      selector:
        entity:
          filter: { integration: homesense, domain: notify }
    text:
      name: Message
      description: It may be a template.
      selector:
        text:
    if_unknown:
      name: If their room is unknown
      description: Messages to phones usually pass through Apple's or Google's servers.
      default: wait
      selector:
        select:
          options:
            - { value: wait, label: Wait until they are found }
            - { value: last_room, label: Play it in their last room }
            - { value: everywhere, label: Play it everywhere }
            - { value: phone, label: Send it to their phone }
    priority:
      name: In quiet hours
      default: normal
      selector:
        select:
          options:
            - { value: low, label: Drop it }
            - { value: normal, label: Wait for them to end }
            - { value: urgent, label: "Play it all the same, even over a call" }
    minutes:
      name: Give up after
      default: 30
      selector:
        number: { min: 1, max: 1440, mode: box, unit_of_measurement: min }

mode: queued

triggers: !input when

actions:
  - action: homesense.announce
    data:
      residents: !input resident
      text: !input text
      if_unknown: !input if_unknown
      priority: !input priority
      expires_minutes: !input minutes
