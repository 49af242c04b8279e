#!/bin/sh
# Supervisor gives /data and its options to root alone. Hand over the engine's part, and run it with no privileges.
set -eu

install -d -m 700 -o homesense -g homesense /data/house /data/cache
# A restored backup may belong to root.
chown -R --no-dereference homesense:homesense /data/house
install -m 400 -o homesense -g homesense /data/options.json /tmp/options.json

exec setpriv --reuid homesense --regid homesense --clear-groups --no-new-privs --bounding-set=-all -- "$@"
