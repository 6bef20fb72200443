# A Snell scene. Play it with `snell play FILE`: each save shows at once.
# Lengths are in metres and angles in degrees; y is up, and heading 0 looks along -z.
# `snell keys` lists every key, and `snell species` every fish.

title: My reef
seed: 1                      # another number gives another layout
settle: 20                   # seconds that the fish swim before the show starts

water:
  level: 0
  waves: 0.25                # crest to trough
  type: ocean                # or coastal, pond, clear
  clarity: 2.5               # more keeps colours farther off
  silt: 0.02                 # more thickens the haze

terrain: {shape: dunes, height: -9, size: 200}

dome: {tilt: 30}             # 0 for a level dome, 90 for an upright one

viewer:
  mode: swim                 # or fixed, fly
  position: [0, -7, 5]
  heading: 0

# Things placed one by one. `grounded` stands them on the terrain.
props:
  - {shape: arch, position: [-2, 0, -10], size: 9, grounded: true}
  - {shape: rock, position: [3, 0, -1], size: 4, grounded: true}

# Things strewn at random, in this order: rocks first, so that coral can grow on them.
scatter:
  - {shape: rock, count: 40, size: [1.5, 5], area: {center: [0, -9, 0], size: [50, 10, 50]}}
  - {shape: finger-coral, count: 300, on: rock, size: [0.4, 1], clump: 3, colors: ["#ff7090", "#b080ff"]}
  - {shape: staghorn-coral, count: 200, on: rock, size: [0.6, 1.5], clump: 3}
  - {shape: kelp, count: 40, size: [5, 8], clump: 8, area: {center: [0, -9, -8], size: [50, 10, 30]}}

# Each school keeps to its area.
schools:
  - {species: sardine, count: 1500, area: {center: [0, -4.5, -3], size: [14, 6, 14]}}
  - {species: yellow-tang, count: 30, area: {center: [1, -7, 1], size: [7, 3, 6]}}
