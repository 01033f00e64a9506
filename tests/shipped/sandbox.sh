#!/usr/bin/env bash
# Uses the installed Flatpak on files in the home folder, which it cannot see. Needs a display and
# a session bus.
set -euo pipefail
# shellcheck source=tests/shipped/common.sh
source "$(dirname "$0")/common.sh"
id=app.montjoy.Montjoy

inside() {
  flatpak run "--command=$1" "$id" "${@:2}"
}

mkdir "$HOME/club"
cd "$HOME/club"
inside test ! -e "$HOME/club" || fail "It sees the home folder."

for format in image/heif image/webp; do
  expect "$format" inside sh -c '/usr/lib/*/gdk-pixbuf-2.0/gdk-pixbuf-query-loaders'
done

# A grant for a file that is not there, as after a file chooser's Save.
granted() {
  touch "$1"
  flatpak document-export --allow-write "--app=$id" "$PWD/$1" | sed "s|.*/doc/|/run/user/$UID/doc/|"
  rm "$1"
}

battle=$(granted game.montjoy)
inside montjoy-cli new "$battle" --scenario agincourt >/dev/null
note_in_window game.montjoy "Through the portal" inside montjoy "$battle"
note_in_window game.montjoy "And again, from the list" inside montjoy

report=$(granted report.xml)
for order in "note First" "note Second"; do
  inside montjoy-cli play "$battle" "$order" >/dev/null
  inside montjoy-cli report "$battle" -o "$report"
  expect "${order#note }" cat report.xml
done

# One file that is granted without the portal cannot be renamed over.
echo old >rosters.pdf
flatpak run "--filesystem=$PWD/rosters.pdf" --command=montjoy-cli "$id" \
  roster agincourt -o "$PWD/rosters.pdf"
expect F40 pdftotext rosters.pdf -

# The portal may not pass a lock on. Either way, a second writer must not spoil the first's work.
coproc first { inside montjoy-cli play "$battle" 2>&1; }
# shellcheck disable=SC2154
writer=$first_PID
echo "note Inside" >&"${first[1]}"
eventually grep -q Inside game.montjoy
kept=Inside
if flatpak run "--filesystem=$PWD" --command=montjoy-cli "$id" \
  play "$PWD/game.montjoy" "note Outside" &>/dev/null; then
  kept=Outside
  echo "The portal passes no lock on."
fi
printf 'note Late\nno-such-order\n' >&"${first[1]}"
wait "$writer" || true
expect "$kept" inside montjoy-cli report "$battle"

[[ $(ls -A) == $'game.montjoy\nreport.xml\nrosters.pdf' ]] || fail "The folder holds: $(ls -A)"
