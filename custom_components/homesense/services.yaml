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
