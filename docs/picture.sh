#!/usr/bin/env bash
# Makes docs/picture.png: the four games, played by bots in a real kitty.
# Needs Debian's xvfb, xauth, kitty, imagemagick and fonts-dejavu-core.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ "${1-}" != inside ]; then
  exec xvfb-run --auto-servernum --server-args='-screen 0 2800x1800x24' docs/picture.sh inside
fi

work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$work"' EXIT
go build -o "$work/arcade" .
export XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work LANG=C.UTF-8 LIBGL_ALWAYS_SOFTWARE=1

# photograph GAME SEED SECONDS takes several pictures from then on, and keeps the busiest.
photograph() {
  rm -f "$work/window"
  kitty --config NONE -o 'font_family=DejaVu Sans Mono' -o font_size=10 -o remember_window_size=no \
    -o initial_window_width=80c -o initial_window_height=24c \
    sh -c "sleep 2; echo \$WINDOWID >'$work/window'; exec '$work/arcade' watch $1 --seed $2 --mute --look bitmap" &
  until [ -s "$work/window" ]; do sleep 0.1; done
  sleep "$3"
  for shot in 1 2 3 4 5 6 7 8; do
    import -window "$(cat "$work/window")" "PNG24:$work/$1-$shot.png"
  done
  kill $!
  mv "$(du -b "$work/$1"-*.png | sort -n | tail -n 1 | cut -f 2)" "$work/$1.png"
}

photograph bomber 1 24
photograph rallyx 1 23.5
photograph headon 3 12
photograph pacman 3 7
montage "$work"/{bomber,rallyx,headon,pacman}.png -tile 2x2 -geometry +8+8 -background '#202020' -strip PNG24:docs/picture.png
