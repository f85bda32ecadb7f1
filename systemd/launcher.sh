#!/bin/sh
# The `firstpress` command on an installed box. It acts as the service's user, so whatever it
# saves belongs to the service, and the doctor sees the devices as the service does.
set -eu
program=/opt/firstpress/current/bin/firstpress
export PYTHONNOUSERSITE=1

case "${1:--}" in
    # These have no business with the box's own games.
    -* | sim | demo) exec "$program" "$@" ;;
esac
for argument; do
    case "$argument" in
        --help | --data-dir | --data-dir=*) exec "$program" "$@" ;;
    esac
done
[ -z "${FIRSTPRESS_DATA_DIR:-}" ] || exec "$program" "$@"
[ "$(id -u)" = 0 ] || exec sudo -- "$0" "$@"

export HOME=/var/lib/firstpress FIRSTPRESS_DATA_DIR=/var/lib/firstpress SDL_AUDIODRIVER=alsa
umask 027
# The one capability lets it read a pack in a private home folder. It can write nothing more.
exec setpriv --reuid firstpress --regid firstpress --init-groups --no-new-privs \
    --inh-caps -all,+dac_read_search --ambient-caps +dac_read_search \
    --securebits +no_setuid_fixup -- "$program" "$@"
