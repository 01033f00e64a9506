#!/usr/bin/env bash
# Opens, moves, exports and prints a battle from the installed Flatpak's window, through the
# desktop's own dialogs. Needs a display, and a session bus that was started in the home folder.
set -euo pipefail
# shellcheck source=tests/shipped/common.sh
source "$(dirname "$0")/common.sh"
id=app.montjoy.Montjoy

mkdir -p "$HOME"/{evening,stick,.config/gtk-3.0}
# No printers are looked for.
printf '[Settings]\ngtk-print-backends=file\n' >"$HOME/.config/gtk-3.0/settings.ini"
cd "$HOME/evening"
flatpak run "--filesystem=$PWD" --command=montjoy-cli "$id" \
  new "$PWD/game.montjoy" --scenario dba >/dev/null
dbus-monitor "interface=org.freedesktop.portal.Inhibit" >"$HOME/inhibits" &
monitor=$!
# The portal names files by its own runtime folder, which on a desktop is the sandbox's too.
# shellcheck disable=SC2016
flatpak run --env=GSK_RENDERER=cairo --env=GDK_DEBUG=gl-disable --command=sh "$id" \
  -c 'mkdir -p "$1" && ln -s "$XDG_RUNTIME_DIR/doc" "$1" && exec montjoy' sh "$XDG_RUNTIME_DIR" &
program=$!
trap 'kill $program $monitor 2>/dev/null || true' EXIT

# in_window KEY...
in_window() {
  eventually xdotool search --onlyvisible --class montjoy
  xdotool search --onlyvisible --class montjoy windowfocus --sync sleep 1
  xdotool key --delay 500 "$@"
}

no_dialog() {
  ! xdotool search --onlyvisible --class xdg-desktop-portal-gtk
}

# in_dialog KEY...: the dialog is the portal's own, and not one that GTK made in the sandbox.
in_dialog() {
  eventually xdotool search --onlyvisible --class xdg-desktop-portal-gtk
  xdotool search --onlyvisible --class xdg-desktop-portal-gtk windowfocus --sync sleep 1
  xdotool key --delay 500 "$@"
}

choose() {
  in_dialog ctrl+l ctrl+a
  xdotool type --delay 30 "$1"
  xdotool sleep 1 key Return
  eventually no_dialog
}

# note TEXT FILE
note() {
  in_window slash
  xdotool type --delay 30 "note $1"$'\r'
  eventually grep -q "$1" "$2"
}

in_window ctrl+o
choose "$PWD/game.montjoy"
note "Opened through the portal" game.montjoy
eventually grep -q member=Inhibit "$HOME/inhibits"

in_window ctrl+shift+s
choose "$HOME/stick/moved.montjoy"
note "Moved through the portal" "$HOME/stick/moved.montjoy"

in_window ctrl+r ctrl+s
choose "$PWD/report.html"
eventually grep -q "Moved through the portal" report.html

in_window alt+Left ctrl+p ctrl+p
in_dialog Down Up alt+p
eventually no_dialog

# "Print to File" writes where the portal was started.
printed() {
  pdftotext "$HOME"/*Rosters.pdf - | grep -q "Royal army"
}
eventually printed

in_window ctrl+q
wait "$program" || fail "The window ended with status $?."
