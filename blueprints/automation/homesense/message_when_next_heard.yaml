blueprint:
  name: "HomeSense: a message for when someone is next heard"
  description: >-
    Keeps a message until a resident next speaks near a sentinel, and plays it once in that room. It survives a restart.
    They must have agreed to announcements and calls.
  domain: automation
  source_url: https://github.com/homesense-project/homesense/blob/main/blueprints/automation/homesense/message_when_next_heard.yaml
  homeassistant:
    min_version: 2026.10.4
  input:
    when:
      name: When to leave it
      selector:
        trigger:
    resident:
      name: Resident
      selector:
        entity:
          filter: { integration: homesense, domain: notify }
    text:
      name: Message
      description: It may be a template. Administrators can read it.
      selector:
        text:
    alone:
      name: Only when alone
      description: Also waits until nobody else seems to be there. Someone who is silent may go unnoticed.
      default: false
      selector:
        boolean:
    hours:
      name: Give up after
      default: 12
      selector:
        number: { min: 1, max: 24, unit_of_measurement: h }

mode: queued

triggers: !input when

variables:
  hours: !input hours

actions:
  - action: homesense.announce
    data:
      residents: !input resident
      text: !input text
      when_next_heard: true
      only_when_alone: !input alone
      expires_minutes: "{{ (hours * 60) | int }}"
