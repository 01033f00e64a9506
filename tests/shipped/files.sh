#!/usr/bin/env bash
# Usage: files.sh PREFIX
# Uses what is installed beside the programs: manual pages, completion, desktop files and schema.
set -euo pipefail
# shellcheck source=tests/shipped/common.sh
source "$(dirname "$0")/common.sh"
share=$1/share
id=app.montjoy.Montjoy

expect "Begin a battle" env MANWIDTH=200 man -M "$share/man" montjoy-cli
expect "There is no Save" env MANWIDTH=200 man -M "$share/man" montjoy
desktop-file-validate "$share/applications/$id.desktop"
for file in "icons/hicolor/scalable/apps/$id.svg" "metainfo/$id.metainfo.xml" \
  "mime/packages/$id.mime.xml"; do
  xmllint --noout "$share/$file"
done
montjoy-cli new "my game.montjoy" --scenario dba >/dev/null
montjoy-cli report "my game.montjoy" |
  expect validates xmllint --noout --schema "$share/montjoy/schemas/battle-report.xsd" -

# completed TEXT: the line as a real Bash has it after that text and a Tab.
completed() {
  printf 'source %q\n%s\t\001echo completed: \nexit\n' \
    "$share/bash-completion/completions/montjoy-cli" "$1" |
    TERM=dumb setsid --wait bash --norc -i 2>/dev/null
}

expect "montjoy-cli scenarios" completed "montjoy-cli sce"
expect "new x --scenario" completed "montjoy-cli new x --sc"
expect "--scenario agincourt" completed "montjoy-cli new x --scenario agi"
expect "status my game.montjoy" completed "montjoy-cli status my"
expect "--format html" completed "montjoy-cli report x --format h"
expect "my game.montjoy melee" completed 'montjoy-cli play my\ game.montjoy mel'
