pause:
  fields:
    duration:
      example: "02:00:00"
      selector:
        duration:
          enable_day: true
resume:
get_report:
  fields:
    week:
      example: "2026-03-02"
      selector:
        date:
announce:
  fields:
    residents:
      selector:
        entity:
          multiple: true
          filter:
            - domain: person
            - integration: homesense
              domain: notify
    rooms:
      selector:
        area:
          multiple: true
    text:
      example: Dinner is ready.
      selector:
        text:
    media:
      selector:
        media:
          accept:
            - audio/*
    if_unknown:
      default: wait
      selector:
        select:
          translation_key: if_unknown
          options: [wait, last_room, everywhere, phone]
    priority:
      default: normal
      selector:
        select:
          translation_key: priority
          options: [low, normal, urgent]
    expires_minutes:
      default: 60
      selector:
        number:
          min: 1
          max: 1440
          mode: box
          unit_of_measurement: min
    only_when_alone:
      default: false
      selector:
        boolean:
    when_next_heard:
      default: false
      selector:
        boolean:
    language:
      selector:
        language:
ask:
  fields:
    question:
      required: true
      example: How was last week?
      selector:
        text:
    language:
      selector:
        language:
          languages: [el, en]
    context:
      selector:
        text:
acknowledge:
  fields:
    alert_id:
      example: c41d7f02a9b35e68
      selector:
        text:
