#!/usr/bin/env bash
# Makes docs/picture.png: the four games, played by bots in four real xterms.
# Needs Debian's xvfb, xauth, xterm, imagemagick and fonts-dejavu-core.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ "${1-}" != inside ]; then
  exec xvfb-run --auto-servernum --server-args='-screen 0 2800x1800x24' docs/picture.sh inside
fi

work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$work"' EXIT
go build -o "$work/arcade" .
export XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work LANG=C.UTF-8

# photograph GAME SEED SECONDS
photograph() {
  xterm -tn xterm-256color -fa 'DejaVu Sans Mono' -fs 10 -bg black -b 0 -geometry 160x50+0+0 \
    -e sh -c "echo \$WINDOWID >'$work/window'; exec '$work/arcade' watch $1 --seed $2 --mute" &
  sleep "$3"
  import -window "$(cat "$work/window")" "$work/$1.png"
  kill $!
}

photograph bomber 3 43.6
photograph rallyx 3 11
photograph headon 3 12
photograph pacman 3 7
montage "$work"/{bomber,rallyx,headon,pacman}.png -tile 2x2 -geometry +12+12 -background '#202020' -strip PNG24:docs/picture.png
