#!/usr/bin/env bash
# The commands as a user types them, away from the source and with no display.
# shellcheck source=tests/support.sh
source "$(dirname "$0")/support.sh"
unset DISPLAY WAYLAND_DISPLAY

# refused STATUS TEXT ARGUMENT...: snell exits with STATUS, says TEXT, and prints no result.
refused() {
    local status=0 expected=$1 text=$2
    shift 2
    "$SNELL" "$@" >out.txt 2>message.txt || status=$?
    same "the status of 'snell $*'" "$status" "$expected"
    grep -qF -- "$text" message.txt || fail "'snell $*' said: $(cat message.txt)"
    [[ ! -s out.txt ]] || fail "'snell $*' printed a result"
}

# rendered ARGUMENT...: the size of the picture that they give.
rendered() {
    "$SNELL" render plain.yaml -o size.png "$@"
    identify -format '%wx%h' size.png
}

cat >plain.yaml <<'SCENE'
sky: {color: "#204060"}
dome: {tilt: 45}
props: [{position: [0, 0, -5], size: 1, color: "#ff8000", unlit: true}]
SCENE

echo "A dome master"
"$SNELL" render deep-sea --view dome --size 256 -o dome.png
same "the master" "$(identify -format '%m %wx%h %z %[channels]' dome.png)" "PNG 256x256 8 srgb"
same "its corner" "$(pixel dome.png 3 3)" 000000
(($(identify -format %k dome.png) > 5000)) || fail "the reef has too few colours"

echo "Sizes"
same "flat" "$(rendered)" 1920x1080
same "dome" "$(rendered --view dome)" 2048x2048
same "360" "$(rendered --view 360)" 4096x2048
same "truncated" "$(rendered --view dome --size 400 --truncate top)" 400x300
same "stereo" "$(rendered --view 360 --size 200 --stereo)" 200x200
same "WxH" "$(rendered --size=321x123)" 321x123

echo "View options"
rendered --view dome --size 360 >/dev/null
same "forward at the scene's tilt" "$(pixel size.png 180 270)" FF8000
same "the sky" "$(pixel size.png 180 90)" 204060
rendered --view dome --size 360 --tilt 30 --aperture 240 --flip y >/dev/null
same "forward, flipped" "$(pixel size.png 180 90)" FF8000
rendered --size 64 --quality film --samples 2 --tracer fragment --set sky.color=#102030 >/dev/null
same "a sky that was set" "$(pixel size.png 2 2)" 102030
"$SNELL" render plain.yaml --size 64 -o 'a picture.JPG'
same "the JPEG" "$(identify -format '%m %wx%h' 'a picture.JPG')" "JPEG 64x36"

echo "Time, seed and threads"
tank=(render fish-tank --size 96 --quality low)
"$SNELL" "${tank[@]}" --time 1.25 --threads 1 -o one.png
"$SNELL" "${tank[@]}" --time 1.25 --threads 7 -o seven.png
"$SNELL" "${tank[@]}" --time 2 -o later.png
cmp one.png seven.png
! cmp -s one.png later.png || fail "--time changed nothing"

echo "The trace"
"$SNELL" simulate fish-tank --seconds 2 --agents --set schools.0.count=7 >trace.json
same "the times" "$(jq -sc 'map(.time)' trace.json)" "[0,1,2]"
same "the keys" "$(jq -sc '.[0] | keys' trace.json)" '["agents","events","hash","time","viewer"]'
same "a fish's keys" "$(jq -sc '.[0].agents[0] | keys' trace.json)" '["floor","forward","id","kind","length","position"]'
same "the tetras" "$(jq -sc '.[2].agents | map(select(.kind == "neon-tetra").id)' trace.json)" "[0,1,2,3,4,5,6]"
same "each tick" "$("$SNELL" simulate plain.yaml --seconds 0.5 --every 0 | wc -l)" 16
same "the viewer" "$("$SNELL" simulate plain.yaml --seconds 0 --set viewer.heading=90 | jq -c '.viewer | [.state, (.forward | map(round)), .floor]')" \
    '["fixed",[1,0,0],null]'
hash_of() {
    "$SNELL" simulate fish-tank --seconds 0 "$@" | jq -r .hash
}
same "a random seed outside play" "$(hash_of --set seed=random)" "$(hash_of --seed 1)"
[[ $(hash_of --seed 1) != "$(hash_of --seed 9)" ]] || fail "--seed changed nothing"
same "an odd name" "$("$SNELL" simulate plain.yaml --seconds 0 --agents --set 'species.0.name=a"b\c' \
    --set 'schools.0.species=a"b\c' | jq -r '.agents[0].kind')" 'a"b\c'

echo "New scenes"
"$SNELL" new mine.yaml 2>/dev/null
"$SNELL" check mine.yaml | grep -F "is sound"
"$SNELL" new pond.yaml --from koi-pond 2>/dev/null
cmp pond.yaml "$project/worlds/koi-pond.yaml"
refused 1 "exists already" new pond.yaml
cmp pond.yaml "$project/worlds/koi-pond.yaml"
"$SNELL" species | grep -E '^(sardine|clownfish) '

echo "The documents"
"$SNELL" keys | diff -u "$project/docs/scene-reference.md" - || fail "run: snell keys >docs/scene-reference.md"
awk '/^```yaml/ {name = "example-" ++count ".yaml"; next} /^```/ {name = ""} name {print >name}' \
    "$project/README.md" "$project"/docs/*.md
for example in example-*.yaml; do
    "$SNELL" check "$example" >/dev/null
done

echo "Mistakes"
printf 'title: x\nschools:\n  - species: clownfsh\n' >reef.yaml
refused 1 'reef.yaml:3:14: unknown species "clownfsh"; did you mean "clownfish"?' check reef.yaml
refused 1 'did you mean "deep-sea"?' check deepsea
refused 1 'gone.yaml: cannot open it' check gone.yaml
refused 1 'cannot read it' check .
refused 1 'dome.png:1:' check dome.png
refused 1 'inside the ground' check plain.yaml --set terrain.height=50 --set schools.0.count=1
refused 1 'its folder does not exist' render plain.yaml -o gone/a.png
refused 1 'no display' play plain.yaml
refused 2 'did you mean "render"?' rendr
refused 2 'did you mean "--size"?' render plain.yaml -o a.png --szie 3
refused 2 'needs -o' render plain.yaml
refused 2 'needs a scene' render
refused 2 '--size needs' render plain.yaml -o a.png --size 99999
refused 2 'from 1 to 360' render plain.yaml -o a.png --view dome --aperture 400
refused 2 'needs --view dome' render plain.yaml -o a.png --tilt 30
refused 2 'needs --seconds' simulate plain.yaml

echo "Failures leave what was there"
ln -s /dev/full full.png
refused 1 'No space left' render plain.yaml --size 64 -o full.png
cp dome.png kept.png
__EGL_VENDOR_LIBRARY_FILENAMES=/dev/null refused 1 'apt install libegl1' render plain.yaml -o kept.png
cmp dome.png kept.png
same "stray files" "$(find . -name '.snell-*')" ""
__EGL_VENDOR_LIBRARY_FILENAMES=/dev/null "$SNELL" simulate plain.yaml --seconds 1 >/dev/null
