blueprint:
  name: "HomeSense: pause by calendar"
  description: >-
    Turns every microphone off during a calendar's events, from up to five minutes before each until its end.
  domain: automation
  source_url: https://github.com/homesense-project/homesense/blob/main/blueprints/automation/homesense/pause_by_calendar.yaml
  homeassistant:
    min_version: 2026.10.4
  input:
    calendars:
      name: Calendars
      selector:
        entity:
          multiple: true
          filter: { domain: calendar }
    word:
      name: Only events with this word
      description: Looked for in the title, in any case. Leave it empty for every event.
      default: ""
      selector:
        text:

mode: queued

triggers:
  # A calendar's state shows one event at a time, so this also finds those that overlap.
  - trigger: time_pattern
    minutes: /5
  - trigger: state
    entity_id: !input calendars
    to: "on"
  - trigger: homeassistant
    event: start

variables:
  word: !input word

actions:
  - action: calendar.get_events
    target:
      entity_id: !input calendars
    data:
      duration: { minutes: 5 }
    response_variable: agenda
  - variables:
      seconds: >-
        {% set longest = namespace(seconds=0) %}
        {% for calendar in agenda.values() %}
          {% for event in calendar.events if word | string | trim | lower in event.summary | lower %}
            {% set left = (event.end | as_datetime | as_local).timestamp() - now().timestamp() %}
            {% set longest.seconds = [longest.seconds, left] | max %}
          {% endfor %}
        {% endfor %}
        {{ longest.seconds | round(0, 'ceil') | int }}
  - condition: "{{ seconds > 0 }}"
  # A day at most at a time, so that an event which is deleted does not hold the pause for a week.
  - action: homesense.pause
    data:
      duration:
        seconds: "{{ [seconds, 86400] | min }}"
