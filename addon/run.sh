#!/bin/sh
# Supervisor gives /data and its options to root alone. Hand over the engine's part, and run it with no privileges.
set -eu
unprivileged="setpriv --reuid homesense --regid homesense --clear-groups --no-new-privs --bounding-set=-all --"

install -d -m 700 -o homesense -g homesense /data/house /data/cache
# A restored backup may belong to root.
chown -R --no-dereference homesense:homesense /data/house
install -m 400 -o homesense -g homesense /data/options.json /tmp/options.json

# No backup holds private/, so this is a restore. The databases were copied while in use, but the snapshot is whole.
if [ -f /data/house/backup.zip ] && [ ! -d /data/house/private ]; then
    $unprivileged python -P -m homesense restore /data/house/backup.zip --data /data/house --replace &&
        rm -f /data/house/private/spares/damaged-*
fi
# What an interrupted backup has left is out of reach of any erasure.
rm -rf /data/house/backup.zip /data/house/.homesense-*

exec $unprivileged "$@"
