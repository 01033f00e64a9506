#!/usr/bin/env bash
# Usage: play.sh ORDERS
# Plays the sample game with the montjoy-cli and montjoy on the PATH, in the current folder.
# Needs a display.
set -euo pipefail
# shellcheck source=tests/shipped/common.sh
source "$(dirname "$0")/common.sh"

expect agincourt montjoy-cli scenarios
montjoy-cli new game.montjoy --scenario agincourt --set dry --set distance=6 >/dev/null
note_in_window game.montjoy "Typed in the window" montjoy game.montjoy
note_in_window game.montjoy "Opened again by itself" montjoy
montjoy-cli play game.montjoy <"$1" >/dev/null
expect 'finished="yes"' montjoy-cli report game.montjoy
expect "Opened again by itself" montjoy-cli report game.montjoy
montjoy-cli roster game.montjoy -o rosters.pdf
expect F40 pdftotext rosters.pdf -
montjoy-cli print game.montjoy --what all --per-command -o all.pdf
expect "French army: Marle" pdftotext all.pdf -

# A French phone is answered in French, from outside any sandbox.
ask_in_french() {
  exec 3<>"/dev/tcp/127.0.0.1/$1"
  printf 'GET /words.js HTTP/1.1\r\nHost: 127.0.0.1:%s\r\nAccept-Language: fr\r\n\r\n' "$1" >&3
  cat <&3
}

three_codes_show() {
  import -window root screen.png
  zbarimg --quiet --raw --nodbus screen.png >codes.txt
  (($(grep -c '^http://127\.0\.0\.1:' codes.txt) == 3))
}

# The libraries for phones are loaded only now, so nothing earlier would miss them.
invite() {
  xdotool key ctrl+j
  focus_window "Invite players"
  eventually three_codes_show
  expect Rejoindre ask_in_french "$(sed -n '1s|.*:\([0-9]*\)/.*|\1|p' codes.txt)"
  xdotool key Escape
  focus_window Agincourt
}

MONTJOY_INTERFACES=lo:127.0.0.1 in_window invite montjoy game.montjoy

montjoy-cli serve game.montjoy --listen 127.0.0.1:0 </dev/null >links.txt &
# shellcheck disable=SC2064
trap "kill $!" EXIT
eventually grep -q watch links.txt
expect Rejoindre ask_in_french "$(sed -n 's|^watch.*:\([0-9]*\)/.*|\1|p' links.txt)"
