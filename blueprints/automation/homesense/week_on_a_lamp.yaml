blueprint:
  name: "HomeSense: show the week on a real lamp"
  description: >-
    At the press of a button, a light shows the week's colour for a moment and then goes back to how it was. It is
    amber if any chosen lamp is amber, green if at least half are green, and otherwise a dim white for "not enough
    heard". It shows the week up to yesterday, never how things are right now.
  domain: automation
  source_url: https://github.com/homesense-project/homesense/blob/main/blueprints/automation/homesense/week_on_a_lamp.yaml
  homeassistant:
    min_version: 2026.10.4
  input:
    button:
      name: Button
      selector:
        entity:
          filter:
            domain: [button, event, input_button]
    light:
      name: Light
      description: One that can show colours.
      selector:
        entity:
          filter: { domain: light }
    lamps:
      name: Lamps
      default:
        - sensor.homesense_warmth_lamp
        - sensor.homesense_joy_lamp
        - sensor.homesense_withdrawal_lamp
        - sensor.homesense_tension_lamp
      selector:
        entity:
          multiple: true
          filter: { integration: homesense, domain: sensor, device_class: enum }
    duration:
      name: For how long
      default: { seconds: 15 }
      selector:
        duration:

# A second press would take the colour for how the light was before.
mode: single
max_exceeded: silent

triggers:
  - trigger: state
    entity_id: !input button
    not_from: unavailable
    not_to: [unavailable, unknown]

conditions: "{{ trigger.from_state is not none }}"

variables:
  light: !input light
  lamps: !input lamps
  before: "homesense_before_{{ light | slugify }}"
  colour: >-
    {% set greens = lamps | select('is_state', 'green') | list | count %}
    {% if lamps | select('is_state', 'amber') | list | count > 0 %}amber
    {%- elif greens > 0 and greens * 2 >= lamps | count %}green
    {%- else %}grey{% endif %}
  looks:
    green: { rgb_color: [0, 200, 70], brightness_pct: 70 }
    amber: { rgb_color: [255, 150, 0], brightness_pct: 70 }
    grey: { rgb_color: [255, 255, 255], brightness_pct: 15 }

actions:
  - action: scene.create
    data:
      scene_id: "{{ before }}"
      snapshot_entities: !input light
  - action: light.turn_on
    target:
      entity_id: !input light
    data: "{{ looks[colour] }}"
  - delay: !input duration
  - action: scene.turn_on
    target:
      entity_id: "scene.{{ before }}"
  - action: scene.delete
    target:
      entity_id: "scene.{{ before }}"
