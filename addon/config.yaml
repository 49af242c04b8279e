name: HomeSense
version: "0.2.0"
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
# The engine runs on, since someone may call for help meanwhile. run.sh restores from this snapshot.
backup: hot
backup_pre: >-
  setpriv --reuid homesense --regid homesense --clear-groups --no-new-privs --
  python -P -m homesense backup /data/house/backup.zip --data /data/house
backup_post: rm -f /data/house/backup.zip
# Supervisor matches these against the end of each path, and does not enter a folder that matches.
backup_exclude:
  - house/private
  - cache
  # A file that is gone by the time Supervisor comes to it fails the whole backup.
  - house/*.draft
  - house/.homesense-*
options:
  verbose: false
schema:
  verbose: bool
  broker_host: str?
  broker_port: port?
  broker_username: str?
  broker_password: password?
  broker_tls: bool?
