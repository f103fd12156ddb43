# shellcheck shell=bash
# Sourced by the other scripts, from the repository's root: installs what this system lacks.

os_name() {
  # shellcheck disable=SC1091
  [ -r /etc/os-release ] && . /etc/os-release
  echo "${ID:-unknown}-${VERSION_CODENAME:-}"
}

has_node() {
  command -v npm >/dev/null && node -e '
    const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit(major > 18 || (major === 18 && minor >= 17) ? 0 : 1)' 2>/dev/null
}

as_root() {
  if [ "$(id -u)" = 0 ]; then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "This needs root, and there is no sudo. Run it as root, then try again: $*" >&2
    exit 1
  fi
}

install_packages() {
  local package missing=()
  if ! command -v apt-get >/dev/null; then
    echo "This system has no apt. If the build fails, install what Debian calls: $*" >&2
    return
  fi
  for package; do
    [[ "$(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null)" =~ (^| )installed ]] ||
      missing+=("$package")
  done
  [ ${#missing[@]} = 0 ] && return
  echo "Installing: ${missing[*]}"
  as_root apt-get -qq update
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq install --no-install-recommends "${missing[@]}" >/dev/null
}

install_build_packages() {
  local packages=(
    ca-certificates cmake g++ ninja-build pkg-config libcli11-dev libcurl4-openssl-dev
    libfmt-dev libcctz-dev libicu-dev libmimalloc-dev liboath-dev libpugixml-dev
    libqrencode-dev libsimdjson-dev libsodium-dev libspdlog-dev libsqlite3-dev libssl-dev
    libtomlplusplus-dev libzstd-dev libzxcvbn-dev nlohmann-json3-dev zlib1g-dev
  )
  if [ "$(os_name)" = debian-bookworm ]; then
    packages+=(libboost1.81-dev libboost-url1.81-dev) # Its default, 1.74, is too old.
  else
    packages+=(libboost-dev libboost-url-dev)
  fi
  has_node || packages+=(nodejs npm)
  install_packages "${packages[@]}" "$@"
  has_node || {
    echo "Hexmarch is built with Node 18.17 or later, and npm. Install them, then try again." >&2
    exit 1
  }
}

# `build` leaves out what only tests and linters need; `all` does not.
install_node_modules() {
  local stamp=node_modules/.hexmarch lock
  lock=$(cksum <package-lock.json)
  case "$(cat $stamp 2>/dev/null)" in "$1 $lock" | "all $lock") return ;; esac
  echo "Installing the npm packages of package-lock.json"
  if [ "$1" = all ]; then
    npm ci --loglevel error --ignore-scripts --include=dev
  else
    npm ci --loglevel error --ignore-scripts --omit=dev
  fi
  echo "$1 $lock" >$stamp
}

install_test_packages() {
  local packages=(catch2 ccache curl dpkg-dev file fonts-dejavu-core git jq oathtool openssl)
  packages+=(python3 sqlite3)
  # Ubuntu's Chromium is a snap, which cannot be driven, so there Playwright fetches its own.
  [[ "$(os_name)" = ubuntu-* ]] || packages+=(chromium)
  install_build_packages "${packages[@]}"
  install_node_modules all
  if [[ "$(os_name)" = ubuntu-* && -z "${CHROMIUM:-}" ]]; then
    npx playwright install --with-deps --only-shell chromium
  fi
}

# Builds a preset's targets. A compiler takes up to 2 GiB, so a small machine runs fewer at once.
build_preset() {
  local preset=$1 jobs memory
  shift
  jobs=$(getconf _NPROCESSORS_ONLN)
  memory=$(awk '/^MemTotal/ { print int($2 / 1800000) }' /proc/meminfo 2>/dev/null || echo "$jobs")
  jobs=$((memory < 1 ? 1 : memory < jobs ? memory : jobs))
  cmake --build "build/$preset" --parallel "$jobs" --target "$@"
}

# Runs a command, and says how long it took.
step() {
  local began=$SECONDS
  "$@"
  echo "Passed in $((SECONDS - began)) s: $*"
}
