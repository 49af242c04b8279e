name: Validate

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  hassfest:
    runs-on: ubuntu-24.04
    steps:
      # hassfest would take the tests' and the demo's manifests for integrations too.
      - uses: actions/checkout@v5
        with:
          sparse-checkout: custom_components
      - uses: home-assistant/actions/hassfest@master

  hacs:
    runs-on: ubuntu-24.04
    steps:
      - uses: hacs/action@main
        with:
          category: integration

  add-on:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: hadolint/hadolint-action@v3.1.0
        with:
          dockerfile: Dockerfile*
          recursive: true
      - run: shellcheck addon/run.sh addon/locks/update
      - run: apparmor_parser --skip-kernel-load --skip-cache addon/apparmor.txt
      - run: BROKER=broker docker compose --file addon/compose.yaml --profile ollama config --quiet

  workflows:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
      - run: micromamba create --yes --prefix "$RUNNER_TEMP/lint" --override-channels --channel conda-forge actionlint
      - run: '"$RUNNER_TEMP/lint/bin/actionlint"'
