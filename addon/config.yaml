name: HomeSense
version: "0.1.0"
slug: homesense
description: A weekly mirror of how your household talks, with nothing leaving the house
url: https://github.com/homesense-project/homesense
arch:
  - aarch64
  - amd64
homeassistant: "2026.10.4"
services:
  - mqtt:want
discovery:
  - homesense
supervisor_api_tcp: true
tmpfs: true
# A copy of SQLite's files that is taken while they change may not open.
backup: cold
# Supervisor matches these against the end of each path, and does not enter a folder that matches.
backup_exclude:
  - house/private
  - cache
options:
  verbose: false
schema:
  verbose: bool
  broker_host: str?
  broker_port: port?
  broker_username: str?
  broker_password: password?
  broker_tls: bool?
