# shellcheck shell=bash
# Sourced by the shell tests. Each runs in an empty folder, with $SNELL naming the program.
set -euo pipefail

# shellcheck disable=SC2034  # the tests use it
project=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# same WHAT FOUND EXPECTED
same() {
    [[ $2 == "$3" ]] || fail "$1 is '$2', not '$3'"
}

# pixel PICTURE X Y: its colour, as six hexadecimal digits.
pixel() {
    convert "$1" -alpha off -depth 8 -format "%[hex:p{$2,$3}]" info:
}
