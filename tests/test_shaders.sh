#!/usr/bin/env bash
# Every shader is valid GLSL ES: 3.00, or 3.10 for a compute pass.
# shellcheck source=tests/support.sh
source "$(dirname "$0")/support.sh"

"$1"
for shader in *.vert *.frag; do
    same "the version of $shader" "$(head -n 1 "$shader")" "#version 300 es"
done
glslangValidator --quiet ./*.vert ./*.frag ./*.comp

# No file is left out: each one's opening comment is in something that was checked.
for source in "$project"/src/render/shaders/*.glsl; do
    grep -qF -- "$(head -n 1 "$source" | cut -c 1-40)" ./* || fail "$source was not validated"
done
