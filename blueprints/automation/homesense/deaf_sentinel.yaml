blueprint:
  name: "HomeSense: tell me when a sentinel goes deaf"
  description: >-
    Says when a sentinel is online but its microphone gives no sound, since spoken commands then do not work in its
    room. The notification in Home Assistant goes when every sentinel hears again.
  domain: automation
  source_url: https://github.com/homesense-project/homesense/blob/main/blueprints/automation/homesense/deaf_sentinel.yaml
  homeassistant:
    min_version: 2026.10.4
  input:
    deaf:
      name: Deaf sentinel
      default: binary_sensor.homesense_deaf_sentinel
      selector:
        entity:
          filter: { integration: homesense, domain: binary_sensor, device_class: problem }
    phones:
      name: Phones
      description: Push messages usually pass through Apple's or Google's servers. This one holds the sentinel's name.
      default: []
      selector:
        entity:
          multiple: true
          filter: { domain: notify }
    title:
      name: Title
      default: A sentinel hears nothing
      selector:
        text:
    advice:
      name: Advice
      description: It follows the sentinels' names.
      default: Check its mute switch and its microphone, then restart it.
      selector:
        text:

mode: queued

triggers:
  - trigger: state
    entity_id: !input deaf

conditions: "{{ trigger.to_state is not none and trigger.to_state.state in ['on', 'off'] }}"

variables:
  phones: !input phones
  advice: !input advice

actions:
  - if: "{{ trigger.to_state.state == 'off' }}"
    then:
      - action: persistent_notification.dismiss
        data:
          notification_id: homesense_deaf_sentinel
      - stop: Every sentinel hears
  - variables:
      names: "{{ trigger.to_state.attributes.sentinels }}"
      known: "{{ trigger.from_state.attributes.get('sentinels', []) if trigger.from_state else [] }}"
      message: "{{ names | join(', ') }}: {{ advice }}"
  - action: persistent_notification.create
    data:
      notification_id: homesense_deaf_sentinel
      title: !input title
      message: "{{ message }}"
  - condition: "{{ phones | count > 0 and names | reject('in', known) | list | count > 0 }}"
  - action: notify.send_message
    target:
      entity_id: !input phones
    data:
      title: !input title
      message: "{{ message }}"
