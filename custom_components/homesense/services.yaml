pause:
  fields:
    duration:
      example: "02:00:00"
      selector:
        duration:
          enable_day: true
resume:
