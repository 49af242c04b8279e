# The true builds, with Espressif's compilers. scripts/test checks all that can be checked without them.
name: Firmware

on:
  push:
    branches: [main]
    paths: [esphome/**, firmware/core/**, tests/esphome/requirements.txt, .github/workflows/firmware.yml]
  pull_request:
    paths: [esphome/**, firmware/core/**, tests/esphome/requirements.txt, .github/workflows/firmware.yml]
  # People build with whatever ESPHome is newest.
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    name: ${{ matrix.board }} ${{ matrix.extra }}
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - board: esp32-i2s
          - board: esp32-s3-i2s
          - board: m5-atom-echo
          - board: esp32-s3-box-3
          - board: voice-pe
          - board: waveshare-p4-5
          - { board: esp32-i2s, extra: speaker }
          - { board: esp32-s3-box-3, extra: assist }
          - { board: voice-pe, extra: assist }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - name: Install the pinned ESPHome
        if: github.event_name != 'schedule'
        run: pip install --constraint tests/esphome/requirements.txt esphome
      - name: Install the newest ESPHome
        if: github.event_name == 'schedule'
        run: pip install esphome
      - name: Write what a user would paste, with the protocol's published test key
        env:
          BOARD: ${{ matrix.board }}
          EXTRA: ${{ matrix.extra }}
        run: |
          cat >"$RUNNER_TEMP/sentinel.yaml" <<EOF
          substitutions:
            name: test-sentinel
            homesense_key: $(jq --raw-output --exit-status .key tests/sentinels/vectors.json)
            ${EXTRA:+update_key: $(openssl rand -base64 32)}
          packages:
            homesense: !include $PWD/esphome/boards/$BOARD.yaml
            ${EXTRA:+extra: !include $PWD/esphome/extras/$EXTRA.yaml}
          wifi:
            ssid: Test
            password: not-a-real-password
          mqtt:
            broker: 192.0.2.1
          EOF
      - run: esphome compile "$RUNNER_TEMP/sentinel.yaml"
