# shellcheck shell=bash
# Sourced by run, run-tests and bench/run. Everything here prints to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# shellcheck disable=SC2034  # the scripts that source this use it
program_packages=(
    gcc libc6-dev cmake ninja-build pkg-config
    libcglm-dev libepoxy-dev libsdl2-dev libspng-dev libturbojpeg0-dev libyaml-dev
    libegl1 libegl-mesa0 libgl1 libgles2 libgl1-mesa-dri
)

is_installed() {
    dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -x installed >/dev/null
}

# install_packages NAME...: installs those that are missing, or lists them where there is no apt.
install_packages() {
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu. If the build fails, install the like of: $*" >&2
        return
    fi
    local missing=() package
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    echo "Installing: ${missing[*]}" >&2
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo "${as_root[@]}")
    fi
    # One unreachable source fails the update, yet the packages may still be had.
    "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# build FOLDER [CMAKE-OPTION...]: configures once, then brings the build up to date.
build() {
    local folder=$root/$1
    shift
    if [[ ! -f $folder/build.ninja && ! -f $folder/Makefile ]]; then
        echo "Building in $folder" >&2
        cmake -S "$root" -B "$folder" -G Ninja "$@" >/dev/null
    fi
    cmake --build "$folder" | { grep -v '^\[[0-9]*/[0-9]*\] \|^ninja: no work to do' || true; } >&2
}
