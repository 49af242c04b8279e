# Makes a device a sentinel: the component, and the MQTT and update settings that it insists on.
# Every board includes this. An existing voice satellite includes it directly: see docs/hardware.md.

substitutions:
  homesense_key: ""
  # What an update over the air must prove that it knows: a sentinel's key, or an ESPHome encryption key.
  update_key: ${homesense_key}

esphome:
  min_version: 2026.10.0
  # ESPHome takes one MQTT message a pass, and sound alone is 33 a second.
  loop_interval: 5ms

external_components:
  # The same clone as this file, so the two are always of one version. ESPHome looks beside the user's own file first,
  # and the detour keeps it from settling for some other folder named components.
  - source:
      type: local
      path: components/homesense/..
    components: [homesense]

# Before ota, so that a missing key is reported by its own name.
homesense:
  id: sentinel
  key: ${homesense_key}

mqtt:
  # Every login on the broker can use every topic. So there are no entities, log or discovery on it; the engine
  # announces the sentinel to Home Assistant.
  topic_prefix: null
  discovery: false
  discover_ip: false
  clean_session: true
  reboot_timeout: 0s
  # Otherwise weak Wi-Fi blocks the main loop for longer than the watchdog allows.
  idf_send_async: true

ota:
  - platform: esphome
    id: sentinel_updates
    encryption:
      # From a sentinel's key, 42 characters that spell 210 bits of its secret. Base32's letters are also base64's.
      key: >-
        <% set given = update_key.split() | join %>${
        (given | lower)[14:56] ~ "A=" if (given | lower).startswith("hs1-") else given }
