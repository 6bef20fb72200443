# A garden pond in autumn. Lengths are in metres and angles in degrees; y is up.
# `snell keys` lists every key, and `snell species` every fish.
title: Koi Pond
seed: 5
settle: 20

sky: {clouds: 0.38, visibility: 900}
sun: {heading: 105, elevation: 33, color: "#ffe2b8", strength: 1.25, ambient: 0.9}
water: {level: 0, waves: 0.024, wavelength: 1.2, type: pond, color: "#20605c", clarity: 0.95, lamp: 0.38, specks: 0.4}

# The water is endless, and the land stands above it everywhere but in the hollow.
terrain:
  shape: hills
  cover: soil
  height: 0.35
  size: 70
  relief: 0.25
  spacing: 9
  color: "#403c30"
  steep_color: "#48502c"
  land_color: "#50682c"
  mounds:
    - {center: [0, -1], size: [14, 12], height: -1.6, plateau: 0.5}
    - {center: [-8, -14], size: [22, 14], height: 1.8}
    - {center: [14, -16], size: [24, 18], height: 2.6}
    - {center: [0, -30], size: [70, 16], height: 4}
    - {center: [0, 28], size: [70, 18], height: 4}
    - {center: [-28, 0], size: [18, 70], height: 4}
    - {center: [28, 0], size: [18, 70], height: 4}

dome: {tilt: 90}
viewer: {mode: fly, position: [0.3, 1.25, 1.9], heading: -8, pitch: -14, speed: 1}

props:
  - {shape: maple, position: [-2.4, 0, -6.3], size: 6.4, rotation: [0, 7, 6], grounded: true}
  - {shape: maple, position: [-6.2, 0, -0.6], size: 8.5, rotation: [0, 0, 16], color: "#ff9020", grounded: true}
  - {shape: rock, position: [2.6, 0, -5.2], size: [1.8, 2, 1.5], color: "#8c8a84", grounded: true}
  - {shape: rock, position: [-4.8, 0, -2.6], size: [1.6, 1.8, 1.5], rotation: [70, 0, 0], color: "#8c8a84", grounded: true}

scatter:
  # An area's height picks a contour: these stones line the bank.
  - {shape: rock, count: 150, size: [0.41, 1.1], stretch: [1, 0.8, 1], area: {center: [0, -0.02, -1], size: [14, 0.45, 12]},
     colors: ["#8c8a84", "#a09a8c", "#74746e"]}
  - {shape: pebble, count: 9000, size: [0.07, 0.24], area: {center: [0, -0.8, -1], size: [12, 1.6, 10]},
     colors: ["#6c6454", "#504c48", "#84745c", "#3c3e44", "#5c4c3c"]}
  - {shape: sword-plant, count: 26, size: [0.35, 0.65], clump: 4, area: {center: [0, -0.9, -1], size: [11, 0.7, 9]}}
  - {shape: lily-pad, count: 46, on: water, size: [0.24, 0.5], clump: 14, area: &left {center: [-2.4, 0, -1], size: [2.8, 1, 5]},
     colors: ["#5c9440", "#6ca040", "#4c8844"]}
  - {shape: lily-pad, count: 34, on: water, size: [0.24, 0.5], clump: 12, area: &right {center: [2.8, 0, -1.6], size: [2.4, 1, 4.4]},
     colors: ["#5c9440", "#78a440"]}
  - {shape: lily, count: 7, on: water, size: [0.2, 0.27], area: *left, colors: ["#ff88b8", "#fff0f0"]}
  - {shape: lily, count: 5, on: water, size: [0.2, 0.27], area: *right}
  - {shape: reeds, count: 36, size: [1, 1.7], clump: 6, area: {center: [0, -0.05, -3.5], size: [14, 0.5, 7]}}
  - {shape: shrub, count: 150, size: [1, 3], clump: 2, area: {center: [0, 1.8, -2], size: [34, 3.1, 30]},
     colors: ["#4c7c34", "#789838", "#3c6c3c", "#5c8830", "#b85070"]}
  - {shape: grass, count: 1500, size: [0.35, 0.7], clump: 10, area: {center: [0, 1.1, -1], size: [20, 2, 18]},
     colors: ["#80a840", "#98b048"]}
  - {shape: maple, count: 130, size: [6, 11], area: {center: [0, 3.4, 0], size: [64, 5.8, 64]},
     colors: ["#5c8838", "#e8a028", "#48783c", "#d85820"]}

# Koi keep loose company. The varieties swim at two depths, so that they pass over each other.
schools:
  - {species: koi-kohaku, count: 18, align: 0.15, gather: 0.1, interest: 0.5,
     area: &high {center: [0, -0.3, -0.3], size: [7, 0.9, 6]}}
  - {species: koi-ogon, count: 10, align: 0.15, gather: 0.1, interest: 0.5, area: *high}
  - {species: koi-asagi, count: 8, align: 0.15, gather: 0.1, interest: 0.5, area: *high}
  - {species: koi-sanke, count: 13, align: 0.15, gather: 0.1, interest: 0.5,
     area: &low {center: [0, -0.62, -0.3], size: [7, 0.8, 6]}}
  - {species: koi-showa, count: 11, align: 0.15, gather: 0.1, interest: 0.5, area: *low}
