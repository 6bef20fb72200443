# A planted aquarium in a dark room. Lengths are in metres and angles in degrees; y is up.
# `snell keys` lists every key, and `snell species` every fish.
title: Fish Tank
seed: 2
settle: 20

sky: {color: "#0b1014"}
sun: {heading: 170, elevation: 62, color: "#fff0dc", strength: 0.05, ambient: 0.16}

# Water with an area is a tank. Its lamp lights only what is in it.
water:
  area: {center: [0, 1.15, 0], size: [1.6, 0.7, 0.6]}
  level: 1.46
  waves: 0.007
  wavelength: 0.42
  type: pond
  color: "#30b8c8"
  clarity: 0.7
  lamp: 1.5

terrain:
  shape: dunes
  cover: sand
  height: 0.835
  size: [1.5998, 0.5998]
  relief: 0.025
  spacing: 0.7
  color: "#b89c70"
  mounds:
    - {center: [-0.55, -0.25], size: [1.1, 0.8], height: 0.1}
    - {center: [0.6, -0.28], size: [0.9, 0.7], height: 0.07}

dome: {tilt: 70}
viewer: {mode: fly, position: [0.06, 1.13, 1.2], heading: -3, pitch: 3, speed: 0.4}

props:
  # The room and the cabinet.
  - {shape: box, position: [0, -0.05, 0], size: [20, 0.1, 20], color: "#6a5440"}
  - {shape: box, position: [0, 5, -0.45], size: [20, 10, 0.1], color: "#5c6c78"}
  - {shape: box, position: [0, 0.39, 0], size: [1.66, 0.78, 0.64], color: "#7a5638"}
  - {shape: box, position: [0, 0.8, 0], size: [1.7, 0.04, 0.68], color: "#2a2624"}
  # The glass shows at its edges.
  - {shape: box, position: [-0.803, 1.16, 0.303], size: [0.005, 0.68, 0.005], color: "#3c7068", unlit: true}
  - {shape: box, position: [0.803, 1.16, 0.303], size: [0.005, 0.68, 0.005], color: "#3c7068", unlit: true}
  - {shape: box, position: [-0.803, 1.16, -0.303], size: [0.005, 0.68, 0.005], color: "#2c5450", unlit: true}
  - {shape: box, position: [0.803, 1.16, -0.303], size: [0.005, 0.68, 0.005], color: "#2c5450", unlit: true}
  - {shape: box, position: [0, 1.502, 0.303], size: [1.611, 0.003, 0.005], color: "#6cb0a4", unlit: true}
  - {shape: box, position: [0, 1.502, -0.303], size: [1.611, 0.003, 0.005], color: "#4c8880", unlit: true}
  - {shape: box, position: [-0.803, 1.502, 0], size: [0.005, 0.003, 0.611], color: "#5c9c92", unlit: true}
  - {shape: box, position: [0.803, 1.502, 0], size: [0.005, 0.003, 0.611], color: "#5c9c92", unlit: true}
  # A backdrop just inside the rear glass, and the lamp.
  - {shape: box, position: [0, 1.16, -0.299], size: [1.602, 0.68, 0.002], color: "#03141c", unlit: true}
  - {shape: box, position: [0, 1.66, 0], size: [1.5, 0.022, 0.13], color: "#16181c", unlit: true}
  - {shape: box, position: [0, 1.647, 0], size: [1.44, 0.004, 0.09], color: "#fff8e8", unlit: true}
  - {shape: box, position: [-0.6, 3.67, 0], size: [0.003, 4, 0.003], color: "#24282c", unlit: true}
  - {shape: box, position: [0.6, 3.67, 0], size: [0.003, 4, 0.003], color: "#24282c", unlit: true}
  # The stones.
  - {shape: arch, position: [0.3, 0, -0.08], size: [0.5, 0.42, 0.55], rotation: [-15, 0, 0], color: "#8c8478", grounded: true}
  - {shape: tower, position: [-0.38, 0, -0.1], size: [0.5, 0.38, 0.45], rotation: [40, 0, 6], color: "#8c8478", grounded: true}
  - {shape: rock, position: [-0.52, 0, 0.06], size: 0.18, color: "#8c8478", grounded: true}
  - {shape: rock, position: [-0.2, 0, 0.02], size: 0.12, rotation: [90, 0, 0], color: "#8c8478", grounded: true}

scatter:
  - {shape: seagrass, count: 30, size: [0.38, 0.6], stretch: [0.62, 1, 0.3], clump: 2,
     area: {center: [0, 0.9, -0.225], size: [1.28, 0.4, 0.04]}, colors: ["#58a83c", "#78b840", "#3c9048"]}
  - {shape: sword-plant, count: 5, size: [0.2, 0.3], area: {center: [0.6, 0.9, 0], size: [0.1, 0.4, 0.28]},
     colors: ["#58b838", "#c05838"]}
  - {shape: sword-plant, count: 4, size: [0.18, 0.26], area: {center: [-0.62, 0.9, -0.05], size: [0.08, 0.4, 0.2]},
     colors: ["#d06038", "#68c040"]}
  - {shape: sword-plant, count: 24, on: rock, size: [0.04, 0.09], clump: 3, area: &inside {center: [0, 1.1, 0], size: [1.45, 0.55, 0.48]},
     colors: ["#48a038", "#70c040"]}
  - {shape: grass, count: 90, size: [0.06, 0.11], clump: 14, area: *inside, colors: ["#78c040", "#60b040"]}
  - {shape: pebble, count: 160, size: [0.012, 0.045], clump: 7, area: *inside, colors: ["#a09888", "#706860", "#c0a888"]}

schools:
  - {species: neon-tetra, count: 220, area: &tank {center: [0, 1.16, 0.02], size: [1.56, 0.58, 0.54]}}
  - {species: tiger-barb, count: 24, area: *tank}
  - {species: angelfish, count: 5, area: {center: [0, 1.22, 0.06], size: [1.5, 0.26, 0.42]}}
