blueprint:
  name: "HomeSense: the doorbell or an appliance, to whoever is home"
  description: >-
    Tells each resident who is at home, in the room where they are, that the doorbell rang or that the washing is
    done. Those who have not agreed to announcements and calls are left out.
  domain: automation
  source_url: https://github.com/homesense-project/homesense/blob/main/blueprints/automation/homesense/announce_to_whoever_is_home.yaml
  homeassistant:
    min_version: 2026.10.4
  input:
    when:
      name: When
      description: Such as the doorbell's event, or a washing machine's state becoming finished.
      selector:
        trigger:
    text:
      name: Message
      description: It may be a template.
      default: Someone is at the door.
      selector:
        text:
    people:
      name: People
      description: Leave it empty for everyone.
      default: []
      selector:
        entity:
          multiple: true
          filter: { domain: person }
    if_unknown:
      name: If someone's room is unknown
      default: everywhere
      selector:
        select:
          options:
            - { value: everywhere, label: Play it everywhere }
            - { value: last_room, label: Play it in their last room }
            - { value: wait, label: Wait until they are found }
    priority:
      name: In quiet hours
      default: low
      selector:
        select:
          options:
            - { value: low, label: Drop it }
            - { value: normal, label: Wait for them to end }
            - { value: urgent, label: "Play it all the same, even over a call" }
    minutes:
      name: Give up after
      description: A doorbell is soon old news. Allow an appliance an hour or more.
      default: 2
      selector:
        number: { min: 1, max: 1440, mode: box, unit_of_measurement: min }

# A bell that is pressed again while it is being announced is announced once.
mode: single
max_exceeded: silent

triggers: !input when

variables:
  people: !input people
  at_home: "{{ (people or states.person | map(attribute='entity_id')) | select('is_state', 'home') | list }}"

conditions: "{{ at_home | count > 0 }}"

actions:
  - action: homesense.announce
    data:
      residents: "{{ at_home }}"
      text: !input text
      if_unknown: !input if_unknown
      priority: !input priority
      expires_minutes: !input minutes
    # Asked for so that a message dropped in quiet hours is no error. The trace shows what became of it.
    response_variable: announced
