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

# note_in_window BATTLE TEXT COMMAND...: the command opens that Agincourt battle in the window,
# where a note is typed, and reaches the file.
note_in_window() {
  GSK_RENDERER=cairo GDK_DEBUG=gl-disable GTK_A11Y=none \
    GSETTINGS_BACKEND=memory "${@:3}" &
  local program=$!
  # shellcheck disable=SC2064
  trap "kill $program 2>/dev/null" EXIT
  focus_window Agincourt
  xdotool key slash type --delay 30 "note $2"$'\r'
  eventually grep -q "$2" "$1"
  xdotool key ctrl+q
  trap - EXIT
  wait "$program" || fail "The window ended with status $?."
}
