# The real component and packages on ESPHome's host platform. It takes lines on its standard input, and reports on its
# standard output. The files in the folder where it runs stand in for what a board would have compiled in.

substitutions:
  title_size: 44
  text_size: 20
  small_size: 14
  show_lamps: true
  dimensions: 320x240

packages:
  sentinel: !include ../../esphome/sentinel.yaml
  screen: !include ../../esphome/parts/screen.yaml

external_components:
  - source: ${scratch}

esphome:
  name: host-sentinel
  build_path: ${build}
  compile_process_limit: 1
  build_flags: [-O0, -g0, "-I${stubs}", "-I${scratch}/include", -lsodium, -lmosquitto, -pthread]
  on_boot:
    priority: 2000
    then:
      - lambda: |-
          static const std::string key = bench::read_file("key");
          if (!key.empty())
            id(sentinel).set_key(key.c_str());
          const std::string light = bench::read_file("light");
          if (light != "none")
            id(sentinel).set_light(light == "plain" ? id(plain_light) : id(sentinel_light), 0.6f);
          id(broker).set_broker_port(std::stoi(bench::read_file("port")));
          if (const auto authority = bench::read_file("ca.pem"); !authority.empty()) {
            id(broker).set_ca_certificate(authority.c_str());
            id(broker).set_cl_certificate(bench::read_file("client.pem").c_str());
            id(broker).set_cl_key(bench::read_file("client.key").c_str());
          }

host:
bench:
ota: !remove
mdns:
  disabled: true

logger:
  level: INFO

mqtt:
  id: broker
  broker: 127.0.0.1

microphone:
  - platform: bench
    id: room

speaker:
  - platform: bench
    id: loudspeaker

output:
  - platform: template
    id: unseen
    type: float
    write_action: []
  - platform: template
    id: plain_output
    type: binary
    write_action:
      - lambda: 'bench::report(state ? "led on" : "led off");'

light:
  - platform: binary
    id: plain_light
    output: plain_output
  - platform: rgb
    id: sentinel_light
    red: unseen
    green: unseen
    blue: unseen
    on_state:
      - lambda: |-
          const auto &now = id(sentinel_light).remote_values;
          char colour[20];
          snprintf(colour, sizeof(colour), "light %02lx%02lx%02lx", lround(now.get_red() * 255),
                   lround(now.get_green() * 255), lround(now.get_blue() * 255));
          bench::report(now.is_on() ? colour : "light dark");

binary_sensor:
  - platform: gpio
    id: sentinel_button
    pin: 1
  - platform: gpio
    id: sentinel_mute
    pin: 2

display:
  - platform: snapshot
    id: sentinel_display
    dimensions: ${dimensions}
    update_interval: never
    lambda: id(sentinel).draw(it);

globals:
  - id: assisting
    type: bool

homesense:
  speaker: loudspeaker
  buttons: [sentinel_button]
  mute_switch: sentinel_mute
  assistant:
    active:
      lambda: return id(assisting);
    on_sound_start:
      - lambda: bench::report("sound start");
    on_sound_end:
      - lambda: bench::report("sound end");

interval:
  - interval: 10ms
    then:
      - lambda: |-
          const std::string line = bench::next_command();
          if (line.empty())
            return;
          const bool on = line.ends_with(" on");
          if (line.starts_with("button"))
            id(sentinel_button).publish_state(on);
          if (line.starts_with("mute"))
            id(sentinel_mute).publish_state(on);
          if (line.starts_with("assistant"))
            id(assisting) = on;
          if (line == "say")
            id(room).say(bench::read_file("said.raw"));
          if (line == "darken")
            id(sentinel_light).turn_off().set_transition_length(0).perform();
          if (line == "break the screen")
            id(sentinel_display).mark_failed();
          if (line.starts_with("photograph"))
            id(sentinel_display).take_snapshot_or_log(line.substr(11), 0, 0);
          bench::report("done");
