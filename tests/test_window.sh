#!/usr/bin/env bash
# A real window, under Xvfb. Each step waits until the screen shows what it should.
# shellcheck source=tests/support.sh
source "$(dirname "$0")/support.sh"

write_scene() {
    cat >room.yaml <<SCENE
title: Test room
sky: {color: "$1"}
viewer: {mode: fly, speed: 5}
props:
  - {shape: box, position: [0, 0, -5], size: [2, 2, 0.1], color: "#ff0000", unlit: true}
  - {shape: box, position: [5, 0, 0], size: [0.1, 2, 4], color: "#00ff00", unlit: true}
SCENE
}

# await WHAT COMMAND...: runs the command until it succeeds.
await() {
    local what=$1
    shift
    for _ in {1..300}; do
        if "$@"; then
            return
        fi
        kill -0 "$player" || fail "snell ended before $what: $(cat messages.txt)"
        sleep 0.1
    done
    fail "never saw $what"
}

find_window() {
    window=$(xdotool search --name '^Test room - Snell$')
}

# shows X Y COLOUR
shows() {
    import -silent -window "$window" screen.png 2>/dev/null && [[ $(pixel screen.png "$1" "$2") == "$3" ]]
}

start() {
    "$SNELL" play room.yaml "$@" 2>messages.txt &
    player=$!
    await "a window" find_window
    await "the keyboard" xdotool windowfocus "$window"
}

trap 'kill "$player" 2>/dev/null || true; rm -rf "$scratch"' EXIT
write_scene "#000080"
start --size 400x300
await "the red wall" shows 200 150 FF0000
await "the sky" shows 20 20 000080

echo "Resizing"
xdotool windowsize "$window" 800 500
await "the wall in the new middle" shows 400 250 FF0000
await "the sky in the new corner" shows 790 490 000080

echo "The mouse: 600 pixels are a quarter turn"
xdotool mousemove --window "$window" 100 250 sleep 0.3 mousedown 1 sleep 0.3 mousemove --window "$window" 700 250 sleep 0.3 mouseup 1
await "the green wall" shows 400 250 00FF00

echo "Keys: walk up to the wall until it fills the view, then look away"
xdotool keydown w
await "the wall in the corner" shows 10 10 00FF00
xdotool keyup w keydown Up
await "the sky overhead" shows 400 100 000080
xdotool keyup Up

echo "Saving the scene"
echo "sky: {color: }" >room.yaml
await "the mistake" grep -qF 'room.yaml:1:' messages.txt
await "the last good world" shows 400 100 000080
write_scene "#808000"
await "the new sky" shows 400 100 808000

echo "Closing"
xdotool key Escape
wait "$player" || fail "Escape gave status $?: $(cat messages.txt)"

start --view dome --size 300 --tilt 90
await "the dome" shows 150 150 FF0000
await "its black corner" shows 5 5 000000
kill -TERM "$player"
wait "$player" || fail "a request to quit gave status $?: $(cat messages.txt)"
