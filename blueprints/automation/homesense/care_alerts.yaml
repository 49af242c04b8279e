blueprint:
  name: "HomeSense: alerts on carers' phones"
  description: >-
    Rings each carer's phone in turn when someone needs help, even if it is silenced, with a button to acknowledge.
    HomeSense knows who the carers are; each needs the companion app, signed in as themselves. The notification holds
    the room and the time, and usually passes through Apple's or Google's servers. HomeSense is not a medical device,
    and does not call emergency services.
  domain: automation
  source_url: https://github.com/homesense-project/homesense/blob/main/blueprints/automation/homesense/care_alerts.yaml
  homeassistant:
    min_version: 2026.10.4
  input:
    emergency:
      name: Emergency
      default: event.homesense_emergency
      selector:
        entity:
          filter: { integration: homesense, domain: event }
    household:
      name: Household
      description: >-
        Who is told when no carer answers, and when HomeSense has been out of reach for half an hour. Leave it empty
        for everyone who has the companion app.
      default: []
      selector:
        entity:
          multiple: true
          filter: { domain: person }
    view:
      name: Care view
      description: What a tap on the notification opens.
      default: /dashboard-homesense/care
      selector:
        text:
    wording:
      name: Wording
      collapsed: true
      input:
        title:
          name: Title
          default: Someone needs help
          selector:
            text:
        again:
          name: Title when it is heard again
          default: Someone is still calling for help
          selector:
            text:
        button:
          name: Button
          default: I am coming
          selector:
            text:
        refused:
          name: When the button did not work
          default: The alert was not acknowledged. Only a carer can do that. Open the Care view.
          selector:
            text:
        unreachable:
          name: When HomeSense is out of reach
          default: HomeSense cannot be reached, so a call for help would not be passed on.
          selector:
            text:

# A phone that is slow to take one notification must not hold up an acknowledgement.
mode: parallel
max: 50

triggers:
  - id: news
    trigger: state
    entity_id: !input emergency
    not_from: unavailable
    not_to: [unavailable, unknown]
  - id: tap
    trigger: event
    event_type: mobile_app_notification_action
  # By the clock, since the engine may have been gone before Home Assistant started.
  - id: outage
    trigger: time_pattern
    minutes: /30

variables:
  emergency: !input emergency
  chosen: !input household
  view: !input view
  title: !input title
  again: !input again
  button: !input button
  refused: !input refused
  unreachable: !input unreachable
  prefix: HOMESENSE_ACKNOWLEDGE_

conditions: >-
  {% if trigger.id == 'news' %}
    {{ trigger.from_state is not none and trigger.to_state is not none }}
  {% elif trigger.id == 'tap' %}
    {{ (trigger.event.data.get('action') | string).startswith(prefix) }}
  {% else %}
    {{ is_state(emergency, 'unavailable') and 1800 <= (now() - states[emergency].last_changed).total_seconds() < 3600 }}
  {% endif %}

actions:
  - variables:
      everyone: "{{ states.person | map(attribute='entity_id') | list }}"
  - choose:
      - conditions: "{{ trigger.id == 'tap' }}"
        sequence:
          - action: homesense.acknowledge
            continue_on_error: true
            data:
              alert_id: "{{ trigger.event.data.action[prefix | length :] }}"
            response_variable: answer
          - if: "{{ answer is defined }}"
            then:
              - stop: It is acknowledged
          - variables:
              people: >-
                {{ everyone | select('is_state_attr', 'user_id', trigger.event.context.user_id) | list
                   if trigger.event.context.user_id else [] }}
              notification:
                message: "{{ refused }}"
                data: { url: "{{ view }}", clickAction: "{{ view }}", ttl: 0, priority: high }
      - conditions: "{{ trigger.id != 'news' }}"
        sequence:
          - variables:
              people: "{{ chosen or everyone }}"
              notification:
                message: "{{ unreachable }}"
                data: { tag: homesense_unreachable, ttl: 0, priority: high }
      - conditions: "{{ trigger.to_state.attributes.event_type == 'acknowledged' }}"
        sequence:
          - variables:
              people: "{{ everyone }}"
              notification:
                message: clear_notification
                data:
                  tag: "homesense_{{ trigger.to_state.attributes.alert_id }}"
    default:
      - variables:
          people: >-
            {% set person = trigger.to_state.attributes.person %}
            {{ [person] if person else chosen or everyone }}
          notification:
            title: "{{ again if trigger.to_state.attributes.event_type == 'repeated' else title }}"
            message: >-
              {% set alert = trigger.to_state.attributes %}
              {{ alert.room }}, {{ as_timestamp(alert.time) | timestamp_custom('%H:%M') }}
            data:
              tag: "homesense_{{ trigger.to_state.attributes.alert_id }}"
              actions:
                - action: "{{ prefix }}{{ trigger.to_state.attributes.alert_id }}"
                  title: "{{ button }}"
              # For iOS
              url: "{{ view }}"
              push:
                interruption-level: critical
                sound: { name: default, critical: 1, volume: 1.0 }
              # For Android
              clickAction: "{{ view }}"
              channel: alarm_stream
              importance: max
              priority: high
              ttl: 0
  - repeat:
      # A phone that takes no notifications has no notify entity, and no action either.
      for_each: >-
        {% set apps = integration_entities('mobile_app') %}
        {% set able = apps | select('match', 'notify[.]') | map('device_id') | list %}
        {{ people | map('state_attr', 'device_trackers') | select | flatten | select('in', apps) | map('device_id')
           | select('in', able) | unique | list }}
      sequence:
        - variables:
            notifiers: "{{ integration_entities('mobile_app') | select('match', 'notify[.]') | list }}"
            phone: "{{ ('mobile_app_' ~ device_attr(repeat.item, 'name')) | slugify }}"
        # Phones with one name share one action, which reaches only one of them. An entity takes only plain text.
        - if: >-
            {{ notification.message != 'clear_notification' and notifiers | map('device_attr', 'name')
               | map('regex_replace', '^', 'mobile_app_') | map('slugify') | select('eq', phone) | list | count > 1 }}
          then:
            - action: notify.send_message
              continue_on_error: true
              target:
                device_id: "{{ repeat.item }}"
              data:
                title: "{{ notification.get('title', 'HomeSense') }}"
                message: "{{ notification.message }}"
        - action: "notify.{{ phone }}"
          continue_on_error: true
          data: "{{ notification }}"
