# A coral reef ten metres down. Lengths are in metres and angles in degrees; y is up.
# `snell keys` lists every key, and `snell species` every fish.
title: Deep Sea
seed: 3
settle: 28

sky: {clouds: 0.3}
sun: {heading: 40, elevation: 50, color: "#ffe8cc", strength: 1.25}
water: {level: 2, waves: 0.36, wavelength: 4.5, type: ocean, clarity: 2.8, silt: 0.018}
terrain: {shape: dunes, height: -12, size: 300, relief: 1.6, spacing: 22, color: "#b8b0a0"}
dome: {tilt: 50}
viewer: {mode: swim, position: [0, -9.9, 0], heading: 0, pitch: 10}

# The opening view: a sand channel between two banks of reef, leading to an arch.
props:
  - {shape: rock, position: [-3.6, 0, -3.6], size: [4.1, 3.8, 4.1], rotation: [20, 0, 0], grounded: true}
  - {shape: rock, position: [3.9, 0, -4.6], size: [4.1, 3.1, 4.5], rotation: [140, 0, 0], grounded: true}
  - {shape: rock, position: [-7.5, 0, -7], size: [5.7, 7.4, 5.7], rotation: [70, 0, 0], grounded: true}
  - {shape: rock, position: [8, 0, -8.5], size: [5.7, 6.1, 5.7], rotation: [200, 0, 0], grounded: true}
  - {shape: rock, position: [5.5, 0, 1], size: [4.5, 5.7, 4.9], rotation: [260, 0, 0], grounded: true}
  - {shape: rock, position: [-5.8, 0, 2], size: [4.9, 6.1, 4.9], rotation: [310, 0, 0], grounded: true}
  - {shape: arch, position: [-1, 0, -19], size: [15, 13, 15], rotation: [12, 0, 0], grounded: true}
  - {shape: tower, position: [12, 0, -16], size: [12, 10.5, 12], grounded: true}
  - {shape: tower, position: [-13, 0, -13], size: [11, 10.5, 11], grounded: true}
  - {shape: tower, position: [-9, 0, 8], size: [11, 10, 11], grounded: true}

scatter:
  - {shape: tower, count: 26, size: [7, 10], stretch: [1.3, 1, 1.3], area: {center: [0, -12, -55], size: [150, 8, 55]}}
  - {shape: tower, count: 22, size: [7, 10], stretch: [1.3, 1, 1.3], area: {center: [0, -12, 45], size: [150, 8, 55]}}
  - {shape: rock, count: 22, size: [1.6, 5.7], clump: 3, area: {center: [-20, -12, 0], size: [26, 8, 50]}}
  - {shape: rock, count: 22, size: [1.6, 5.7], clump: 3, area: {center: [20, -12, 0], size: [26, 8, 50]}}
  - {shape: rock, count: 14, size: [0.66, 2], area: {center: [0, -12, -2], size: [12, 8, 30]}}

  # The near reef is crowded; the far one has fewer, larger colonies.
  - {shape: table-coral, count: 40, on: rock, size: [0.8, 1.7], area: &near {center: [0, -8, -3], size: [24, 12, 24]},
     colors: ["#c8d080", "#f0b888", "#90d0b0"]}
  - {shape: plate-coral, count: 90, on: rock, size: [0.7, 1.5], clump: 2, area: *near,
     colors: ["#ff7838", "#c870e0", "#a0c848", "#ff9060"]}
  - {shape: brain-coral, count: 70, on: rock, size: [0.35, 0.8], area: *near, colors: ["#ffc850", "#ff9868", "#e8b0d0"]}
  - {shape: staghorn-coral, count: 190, on: rock, size: [0.6, 1.4], clump: 4, area: *near,
     colors: ["#ffb060", "#9c88ff", "#ff88a8", "#f0dc90"]}
  - {shape: sea-fan, count: 90, on: rock, size: [0.8, 2], clump: 2, area: *near, colors: ["#ff3850", "#ff7828", "#d048c8"]}
  - {shape: sponge, count: 80, on: rock, size: [0.5, 1.3], clump: 2, area: *near, colors: ["#a858f0", "#ffc820", "#ff6830"]}
  - {shape: anemone, count: 40, on: rock, size: [0.4, 0.8], clump: 3, area: *near, colors: ["#ff98c0", "#b8f098"]}
  - {shape: finger-coral, count: 1100, on: rock, size: [0.3, 0.8], clump: 5, area: *near,
     colors: ["#ff5888", "#ff8848", "#b878ff", "#58d8b8", "#ffd058"]}
  - {shape: table-coral, count: 120, on: rock, size: [1.2, 2.4], area: &far {center: [0, -8, 0], size: [80, 12, 80]}}
  - {shape: sea-fan, count: 120, on: rock, size: [1.2, 2.4], area: *far, colors: ["#ff3850", "#ff7828"]}
  - {shape: brain-coral, count: 160, on: rock, size: [0.6, 1.2], clump: 2, area: *far}
  - {shape: staghorn-coral, count: 200, on: rock, size: [1, 2], clump: 3, area: *far, colors: ["#ffb060", "#9c88ff"]}

  - {shape: kelp, count: 26, size: [7.5, 11], clump: 6, area: {center: [14, -12, -3], size: [10, 8, 22]}}
  - {shape: kelp, count: 26, size: [7.5, 11], clump: 6, area: {center: [-14, -12, -2], size: [10, 8, 22]}}
  - {shape: kelp, count: 40, size: [7.5, 11], clump: 8, area: {center: [0, -12, 18], size: [44, 8, 16]}}
  - {shape: seagrass, count: 260, size: [0.4, 0.9], clump: 16, area: *near}
  - {shape: pebble, count: 300, size: [0.05, 0.25], clump: 8, area: *near, colors: ["#c8bca4", "#9a948a"]}

  # Behind the viewer.
  - {shape: rock, count: 16, size: [2, 5.5], clump: 2, area: &behind {center: [3, -10, 13], size: [30, 8, 12]}}
  - {shape: table-coral, count: 24, on: rock, size: [1, 2], area: *behind, colors: ["#c8d080", "#f0b888"]}
  - {shape: sea-fan, count: 30, on: rock, size: [1, 2], area: *behind, colors: ["#ff3850", "#ff7828"]}
  - {shape: plate-coral, count: 50, on: rock, size: [0.8, 1.6], area: *behind, colors: ["#ff7838", "#c870e0"]}
  - {shape: staghorn-coral, count: 110, on: rock, size: [0.8, 1.6], clump: 3, area: *behind, colors: ["#ffb060", "#ff88a8"]}

schools:
  - {species: sardine, count: 6000, spacing: 1.15, interest: 2.6, area: {center: [0, -5.8, -3], size: [11, 5.5, 9]}}
  - {species: trevally, count: 240, interest: 1.5, area: {center: [0, -3.5, 4.5], size: [18, 5, 10]}}
  - {species: fusilier, count: 160, area: {center: [0, -7.8, -1], size: [10, 3, 8]}}
  - {species: anthias, count: 260, area: {center: [-2.6, -9, -3.2], size: [5, 2.6, 4.5]}}
  - {species: anthias, count: 180, area: {center: [3.2, -9.2, -3.2], size: [4.5, 2.6, 4.5]}}
  - {species: yellow-tang, count: 26, area: {center: [0.5, -10, -3], size: [6, 2.4, 4.5]}}
  - {species: blue-tang, count: 14, area: {center: [0, -9.6, -3], size: [8, 2.6, 5]}}
  - {species: clownfish, count: 9, area: {center: [-1, -10.1, -1.5], size: [1.6, 0.9, 1.2]}}
  - {species: moorish-idol, count: 5, area: {center: [1, -9.6, -2.4], size: [4, 1.6, 2.6]}}
  - {species: butterflyfish, count: 6, area: {center: [-0.5, -10, -2.4], size: [4, 1.6, 2.6]}}
  - {species: emperor-angelfish, count: 3, area: {center: [0, -10.2, -3], size: [5, 1.8, 4]}}
  - {species: barracuda, count: 14, area: {center: [0, -0.5, 2], size: [26, 3.5, 22]}}
  - {species: reef-shark, count: 2, align: 0, gather: 0, area: {center: [0, -7.4, -7], size: [18, 3.6, 20]}}
