# shellcheck shell=bash
# Set-up shared by the scripts in this folder. Source it; it does not change directory.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

die() {
  printf '%s\n' "$@" >&2
  exit 1
}

has() {
  command -v "$1" >/dev/null
}

uses_apt() {
  has apt-get && has dpkg-query
}

# is_installed PACKAGE PROBE, as in packages.txt.
is_installed() {
  if uses_apt; then
    dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
    return
  fi
  case $2 in
    program:*) has "${2#*:}" ;;
    module:*) pkg-config --exists "${2#*:}" 2>/dev/null ;;
    python:*) python3 -c "import ${2#*:}" 2>/dev/null ;;
  esac
}

install_packages() {
  local as_root=()
  uses_apt || die "Install these packages, which are given by their Debian names, and try again:" "  $*"
  local advice=("Run this as root, and try again:" "  apt-get install $*")
  if ((EUID != 0)); then
    has sudo || die "Some packages are missing, and there is no sudo." "${advice[@]}"
    as_root=(sudo)
  fi
  echo "Installing: $*"
  # One unreachable source fails the update, though the others may well have what we need.
  "${as_root[@]}" apt-get update -qq || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=120 "$@" ||
    die "The packages could not be installed." "${advice[@]}"
}

# need_packages GROUP...: installs what is missing from those groups of packages.txt.
need_packages() {
  local package group probe missing=()
  while read -r package group probe; do
    if [[ $package != \#* && -n $group && " $* " == *" $group "* ]]; then
      is_installed "$package" "$probe" || missing+=("$package")
    fi
  done <"$root/scripts/packages.txt"
  ((${#missing[@]} == 0)) || install_packages "${missing[@]}"
}

# configure FOLDER [OPTION...]: sets up a build folder, unless that has been done.
configure() {
  local log
  [[ -f $1/build.ninja ]] || log=$(meson setup "$1" "$root" "${@:2}" 2>&1) || die "$log"
}

# clone_into FOLDER: what is committed, fetched as a stranger would fetch it.
clone_into() {
  git -C "$root" diff --quiet HEAD || echo "Changes that are not committed are left out."
  git -c advice.detachedHead=false clone --quiet "file://$root" "$1"
}

# quietly COMMAND...: shows the end of its output, and only if it fails.
quietly() {
  local log
  log=$("$@" 2>&1) || die "$(tail -n 60 <<<"$log")"
}

# A command's prefix. An X server that resets between two programs would turn the second away.
# shellcheck disable=SC2034
with_display=(xvfb-run -a -s '-screen 0 1366x768x24 -noreset' dbus-run-session --)

passed=0
failures=()

# check NAME COMMAND...: runs the command, which stops at its first error, and counts the result.
check() {
  local status
  set +e
  (
    set -e
    "${@:2}"
  )
  status=$?
  set -e
  if ((status == 0)); then
    echo "ok   $1"
    passed=$((passed + 1))
  else
    echo "FAIL $1"
    failures+=("$1")
  fi
}

# summarise: prints the count of the checks, and fails if any did.
summarise() {
  ((${#failures[@]} == 0)) || printf 'Failed: %s\n' "${failures[@]}"
  echo "$passed passed, ${#failures[@]} failed"
  ((${#failures[@]} == 0))
}
