# shellcheck shell=bash
# What the checks of an installed Montjoy share.

fail() {
  echo "$*" >&2
  exit 1
}

# expect TEXT COMMAND...: the command succeeds, and prints the text.
expect() {
  local said
  said=$("${@:2}" 2>&1) || fail "${*:2} failed: $said"
  [[ $said == *"$1"* ]] || fail "${*:2} did not say '$1', but: $said"
}

# eventually COMMAND...: waits up to two minutes for it to succeed.
eventually() {
  local deadline=$((SECONDS + 120))
  until "$@" &>/dev/null; do
    ((SECONDS < deadline)) || fail "Gave up waiting for: $*"
    sleep 0.2
  done
}

focus_window() {
  eventually xdotool search --onlyvisible --name "$1"
  xdotool search --onlyvisible --name "$1" windowfocus --sync
}

# in_window ACTION COMMAND...: the command opens an Agincourt battle in the window, which is closed
# after the action.
in_window() {
  GSK_RENDERER=cairo GDK_DEBUG=gl-disable GTK_A11Y=none \
    GSETTINGS_BACKEND=memory "${@:2}" &
  local program=$!
  # shellcheck disable=SC2064
  trap "kill $program 2>/dev/null" EXIT
  focus_window Agincourt
  "$1"
  xdotool key ctrl+q
  trap - EXIT
  wait "$program" || fail "The window ended with status $?."
}

type_note() {
  xdotool key slash type --delay 30 "note $note"$'\r'
  eventually grep -q "$note" "$battle"
}

# note_in_window BATTLE TEXT COMMAND...: a note that is typed in that window reaches the file.
note_in_window() {
  local battle=$1 note=$2
  in_window type_note "${@:3}"
}
