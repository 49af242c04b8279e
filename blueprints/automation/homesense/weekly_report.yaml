blueprint:
  name: "HomeSense: the weekly report as a notification"
  description: >-
    Says when the week's report is ready, in Home Assistant and on any phones that you choose. It is the household's
    report, which names nobody.
  domain: automation
  source_url: https://github.com/homesense-project/homesense/blob/main/blueprints/automation/homesense/weekly_report.yaml
  homeassistant:
    min_version: 2026.10.4
  input:
    report:
      name: Weekly report
      default: event.homesense_weekly_report
      selector:
        entity:
          filter: { integration: homesense, domain: event }
    at:
      name: Not before
      description: The report is ready just after midnight on Monday. Phones are not told before this time of day.
      default: "09:00:00"
      selector:
        time:
    phones:
      name: Phones
      default: []
      selector:
        entity:
          multiple: true
          filter: { domain: notify }
    summary_on_phones:
      name: Put the summary and the questions on phones too
      description: >-
        Push messages usually pass through Apple's or Google's servers, so the text leaves your home. While this is
        off, phones are told only that the report is ready.
      default: false
      selector:
        boolean:
    title:
      name: Title
      default: Our week
      selector:
        text:
    ready_message:
      name: Message without the summary
      default: The week's report is ready in Home Assistant.
      selector:
        text:

mode: restart

triggers:
  - trigger: state
    entity_id: !input report
    not_from: unavailable
    not_to: [unavailable, unknown]

# An entity that has just been set up again shows its last event, which is no news.
conditions: "{{ trigger.from_state is not none }}"

variables:
  at: !input at
  phones: !input phones
  summary_on_phones: !input summary_on_phones
  ready_message: !input ready_message

actions:
  - action: homesense.get_report
    data:
      week: "{{ trigger.to_state.attributes.last_day }}"
    response_variable: report
  - variables:
      message: |-
        {{ report.summary }}
        {% for each in report.questions %}
        - {{ each.question }}
        {%- endfor %}
  - action: persistent_notification.create
    data:
      notification_id: homesense_weekly_report
      title: !input title
      message: "{{ message }}"
  - condition: "{{ phones | count > 0 }}"
  - if: "{{ now() < today_at(at) }}"
    then:
      - wait_for_trigger:
          - trigger: time
            at: !input at
  - action: notify.send_message
    target:
      entity_id: !input phones
    data:
      title: !input title
      message: "{{ message if summary_on_phones else ready_message }}"
