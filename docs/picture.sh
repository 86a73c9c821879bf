#!/usr/bin/env bash
# Makes docs/picture.png: the menu, and the four games played by bots, in two real terminals.
# Xfce's has no images, and kitty has.
# Needs Debian's xvfb, xauth, xfce4-terminal, kitty, imagemagick and fonts-dejavu-core.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ "${1-}" != inside ]; then
  exec xvfb-run --auto-servernum --server-args='-screen 0 2800x1800x24' docs/picture.sh inside
fi

work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$work"' EXIT
go build -o "$work/arcade" .
export XDG_CONFIG_HOME=$work/home XDG_DATA_HOME=$work/home LANG=C.UTF-8 LIBGL_ALWAYS_SOFTWARE=1

# These run a command in a window of 80x24, for the look that they are named after.
mosaic() {
  exec xfce4-terminal --disable-server --hide-menubar --hide-scrollbar --font 'DejaVu Sans Mono 10' --geometry 80x24 -x "$@"
}
bitmap() {
  exec kitty --config NONE -o 'font_family=DejaVu Sans Mono' -o font_size=10 -o remember_window_size=no \
    -o initial_window_width=80c -o initial_window_height=24c "$@"
}

# photograph LOOK NAME SECONDS ARGUMENTS takes several pictures from then on, and keeps the busiest.
photograph() {
  rm -f "$work/window"
  "$1" sh -c "sleep 2; echo \$WINDOWID >'$work/window'; exec '$work/arcade' $4 --mute --look $1" &
  until [ -s "$work/window" ]; do sleep 0.1; done
  sleep "$3"
  for shot in 1 2 3 4 5 6 7 8; do
    import -window "$(cat "$work/window")" "PNG24:$work/shot-$shot.png"
  done
  kill $!
  mv "$(du -b "$work"/shot-*.png | sort -n | tail -n 1 | cut -f 2)" "$work/$2-$1.png"
}

for look in mosaic bitmap; do
  photograph $look menu 3 ''
  photograph $look bomber 12 'watch bomber --mode quest --stage 3 --bots hard --seed 1'
  photograph $look rallyx 6 'watch rallyx --mode solo --seed 1'
  photograph $look headon 7 'watch headon --mode grand-prix --stage 2 --seed 3'
  photograph $look pacman 7 'watch pacman --seed 3'
done
montage "$work"/{menu,bomber,rallyx,headon,pacman}-{mosaic,bitmap}.png -tile 2x5 -geometry +8+8 -background '#202020' -strip PNG24:docs/picture.png
