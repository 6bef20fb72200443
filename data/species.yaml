# The built-in species. A scene defines its own in the same form, under its own `species:`.
# docs/scene-reference.md explains each key.
species:
  - name: sardine
    latin: Sardina pilchardus
    length: 0.2
    speed: 3
    turn: 200
    back: "#10304a"
    flank: "#b4c4d0"
    belly: "#a8b4bc"
    fin_color: "#4c6070"
    mirror: 0.75
    body:
      top: [0.022, 0.066, 0.086, 0.088, 0.072, 0.046, 0.026]
      bottom: [0.026, 0.074, 0.1, 0.1, 0.078, 0.046, 0.026]
      width: [0.04, 0.08, 0.098, 0.096, 0.075, 0.045, 0.02]
      snout: 0.06
      mouth: 0.08
    tail: {length: 0.16, spread: 33, rays: [1, 0.72, 0.32, 0.72, 1]}
    eye: {at: 0.085, height: 0.2, size: 0.042, color: "#e4e2d0"}
    fins:
      - {on: back, from: 0.42, to: 0.57, rays: [0.1, 0.06, 0.025]}
      - {on: belly, from: 0.76, to: 0.92, rays: [0.04, 0.022, 0.02]}
      - {on: sides, from: 0.24, to: 0.26, rays: [0.11, 0.08, 0.04], sweep: 60}
      - {on: undersides, from: 0.52, to: 0.55, rays: [0.06, 0.035], sweep: 55}
    marks:
      - {kind: stripe, height: 0.45, width: 0.012, blur: 0.008, along: [0.22, 1], color: "#4fa8a0"}
      - {kind: spot, at: 0.28, height: 0.28, width: 0.013, count: 6, gap: 0.06, color: "#22333c"}

  - name: clownfish
    latin: Amphiprion ocellaris
    length: 0.1
    speed: 1.3
    turn: 260
    back: "#f0640a"
    flank: "#ff7a10"
    belly: "#ff9a28"
    fin_color: "#ff8518"
    mirror: 0
    body:
      top: [0.07, 0.15, 0.185, 0.18, 0.14, 0.075, 0.06]
      bottom: [0.065, 0.13, 0.17, 0.17, 0.135, 0.072, 0.06]
      width: [0.1, 0.15, 0.165, 0.145, 0.1, 0.055, 0.03]
      snout: 0.13
      mouth: 0.045
      scales: 0.12
    tail: {length: 0.19, spread: 30, rays: [0.7, 0.97, 1, 0.97, 0.7], edge: "#141010"}
    eye: {at: 0.115, height: 0.25, size: 0.062, color: "#d8600c"}
    fins:
      - {on: back, from: 0.3, to: 0.56, rays: [0.04, 0.085, 0.075, 0.05], sweep: 22, edge: "#141010"}
      - {on: back, from: 0.57, to: 0.82, rays: [0.06, 0.12, 0.135, 0.07], sweep: 28, edge: "#141010"}
      - {on: belly, from: 0.65, to: 0.82, rays: [0.07, 0.125, 0.07], edge: "#141010"}
      - {on: sides, from: 0.33, to: 0.35, rays: [0.11, 0.17, 0.17, 0.11], sweep: 42, edge: "#141010"}
      - {on: undersides, from: 0.34, to: 0.42, rays: [0.11, 0.14, 0.07], edge: "#141010"}
    marks:
      - {at: 0.265, width: 0.07, curve: -1.6, color: "#ffffff", edge: "#141010"}
      - {at: 0.55, width: 0.075, curve: 1.2, color: "#ffffff", edge: "#141010", on_fins: true}
      - {at: 0.95, width: 0.045, color: "#ffffff", edge: "#141010", on_fins: true}

  - name: blue-tang
    latin: Paracanthurus hepatus
    length: 0.26
    speed: 1.5
    back: "#1440d8"
    flank: "#1c5cff"
    belly: "#3c80ff"
    fin_color: "#1c5cff"
    mirror: 0
    body:
      top: [0.04, 0.165, 0.215, 0.215, 0.175, 0.09, 0.035]
      bottom: [0.07, 0.14, 0.195, 0.205, 0.17, 0.09, 0.035]
      width: [0.06, 0.1, 0.115, 0.105, 0.08, 0.045, 0.02]
      mouth: 0.03
      scales: 0
    tail: {length: 0.18, spread: 35, rays: [1, 0.84, 0.78, 0.84, 1], color: "#ffd814"}
    eye: {at: 0.15, height: 0.5, size: 0.05, color: "#4868c0"}
    fins:
      - {on: back, from: 0.22, to: 0.9, rays: [0.03, 0.06, 0.07, 0.08, 0.05], edge: "#0a0c1c"}
      - {on: belly, from: 0.45, to: 0.9, rays: [0.03, 0.065, 0.075, 0.05], edge: "#0a0c1c"}
      - {on: sides, from: 0.27, to: 0.29, rays: [0.18, 0.14, 0.07], sweep: 55, edge: "#ffd814"}
    marks:
      - {kind: stripe, height: 0.66, width: 0.075, along: [0.2, 1], color: "#0a0c1c"}
      - {kind: spot, at: 0.58, height: 0.25, width: 0.2, count: 6, gap: 0.04, color: "#0a0c1c"}
      - {kind: spot, at: 0.47, height: 0.33, width: 0.085, count: 7, gap: 0.018, color: "#1c5cff"}
      - {kind: stripe, height: -0.62, width: 0.055, along: [0.55, 0.85], color: "#2c6cff"}
      - {at: 0.98, width: 0.14, curve: 9, color: "#ffd814"}
      - {kind: stripe, height: 0.9, slant: 0.62, at: 0.98, width: 0.022, along: [0.98, 2], color: "#0a0c1c", on_fins: true}
      - {kind: stripe, height: -0.9, slant: -0.62, at: 0.98, width: 0.022, along: [0.98, 2], color: "#0a0c1c", on_fins: true}

  - name: yellow-tang
    latin: Zebrasoma flavescens
    length: 0.19
    speed: 1.5
    back: "#ffd400"
    flank: "#ffe010"
    belly: "#ffe83c"
    fin_color: "#ffe428"
    mirror: 0
    body:
      top: [0.005, 0.045, 0.17, 0.23, 0.24, 0.21, 0.14, 0.05, 0.036]
      bottom: [0.05, 0.07, 0.15, 0.21, 0.23, 0.205, 0.14, 0.05, 0.036]
      width: [0.035, 0.055, 0.09, 0.1, 0.095, 0.08, 0.06, 0.035, 0.02]
      snout: 0.03
      mouth: 0.025
      scales: 0
    tail: {length: 0.16, spread: 30, rays: [1, 0.92, 0.9, 0.92, 1]}
    eye: {at: 0.235, height: 0.5, size: 0.048, color: "#d8b410"}
    fins:
      - {on: back, from: 0.32, to: 0.86, rays: [0.06, 0.16, 0.19, 0.17, 0.08], sweep: 18}
      - {on: belly, from: 0.5, to: 0.86, rays: [0.06, 0.15, 0.155, 0.08], sweep: 18}
      - {on: sides, from: 0.34, to: 0.36, rays: [0.17, 0.13, 0.06], sweep: 55}
      - {on: undersides, from: 0.36, to: 0.4, rays: [0.12, 0.05]}
    marks:
      - {kind: stripe, width: 0.016, along: [0.87, 0.92], color: "#ffffff"}

  - name: anthias
    latin: Pseudanthias squamipinnis
    length: 0.12
    speed: 1.8
    turn: 240
    back: "#ff6420"
    flank: "#ff8434"
    belly: "#ffb060"
    fin_color: "#ffa03c"
    mirror: 0.08
    body:
      top: [0.04, 0.105, 0.135, 0.128, 0.098, 0.056, 0.042]
      bottom: [0.04, 0.095, 0.125, 0.125, 0.098, 0.056, 0.042]
      width: [0.06, 0.1, 0.11, 0.1, 0.075, 0.042, 0.02]
    tail: {length: 0.27, spread: 27, rays: [1, 0.62, 0.38, 0.35, 0.38, 0.62, 1]}
    eye: {at: 0.11, height: 0.28, size: 0.052, color: "#a868d8"}
    fins:
      - {on: back, from: 0.27, to: 0.85, rays: [0.04, 0.085, 0.062, 0.07, 0.1, 0.06]}
      - {on: belly, from: 0.64, to: 0.8, rays: [0.06, 0.14, 0.05], sweep: 45}
      - {on: sides, from: 0.3, to: 0.32, rays: [0.14, 0.16, 0.08], sweep: 55}
      - {on: undersides, from: 0.33, to: 0.38, rays: [0.17, 0.06], sweep: 48}
    marks:
      - {kind: stripe, at: 0.12, height: 0.05, slant: -0.35, width: 0.012, along: [0.13, 0.29], color: "#ff9a30", edge: "#d078e0"}

  - name: moorish-idol
    latin: Zanclus cornutus
    length: 0.21
    speed: 1.2
    back: "#f8f6e8"
    flank: "#fcfaf0"
    belly: "#ffffff"
    fin_color: "#f8f8f0"
    mirror: 0
    body:
      top: [0.001, 0.03, 0.17, 0.29, 0.31, 0.26, 0.17, 0.06, 0.04]
      bottom: [0.05, 0.07, 0.17, 0.26, 0.29, 0.27, 0.19, 0.06, 0.04]
      width: [0.03, 0.045, 0.085, 0.1, 0.095, 0.08, 0.06, 0.035, 0.02]
      snout: 0.03
      mouth: 0.025
      scales: 0
    tail: {length: 0.16, spread: 35, rays: [1, 0.85, 0.8, 0.85, 1], color: "#101014", edge: "#f0f0e8"}
    eye: {at: 0.27, height: 0.42, size: 0.05, color: "#8a7a50"}
    fins:
      - {on: back, from: 0.41, to: 0.56, rays: [0.24, 0.9, 0.3, 0.22, 0.2], sweep: 38}
      - {on: back, from: 0.55, to: 0.87, rays: [0.24, 0.13, 0.08, 0.04], sweep: 40}
      - {on: belly, from: 0.58, to: 0.87, rays: [0.2, 0.15, 0.08, 0.04], sweep: 32}
      - {on: undersides, from: 0.36, to: 0.42, rays: [0.17, 0.07], sweep: 25, color: "#101014"}
      - {on: sides, from: 0.38, to: 0.4, rays: [0.13, 0.1, 0.06], sweep: 55, color: "#55565a"}
    marks:
      - {at: 0.66, width: 0.15, blur: 0.04, color: "#ffdc20"}
      - {at: 0.92, width: 0.08, color: "#ffdc20"}
      - {at: 0.345, width: 0.17, curve: 0.25, color: "#101014"}
      - {at: 0.77, width: 0.115, curve: 0.12, across: [-9, 2.4], color: "#101014", on_fins: true}
      - {kind: spot, at: 0.11, height: 0.7, width: 0.06, color: "#ff9010", edge: "#101014"}

  - name: butterflyfish
    latin: Chelmon rostratus
    length: 0.19
    speed: 1.2
    back: "#f4f0e4"
    flank: "#fafafa"
    belly: "#ffffff"
    fin_color: "#f8f0d8"
    mirror: 0.1
    body:
      top: [0.004, 0.014, 0.075, 0.19, 0.24, 0.245, 0.21, 0.09, 0.036]
      bottom: [0.02, 0.03, 0.08, 0.17, 0.215, 0.225, 0.195, 0.09, 0.036]
      width: [0.018, 0.028, 0.07, 0.095, 0.095, 0.08, 0.06, 0.035, 0.02]
      snout: 0.02
      mouth: 0.04
      scales: 0.15
    tail: {length: 0.13, spread: 22, rays: [0.92, 1, 1, 0.92], color: "#d8dcd8"}
    eye: {at: 0.275, height: 0.2, size: 0.045, color: "#c87820"}
    fins:
      - {on: back, from: 0.42, to: 0.94, rays: [0.03, 0.08, 0.12, 0.19, 0.16, 0.05], sweep: 22}
      - {on: belly, from: 0.64, to: 0.94, rays: [0.05, 0.13, 0.14, 0.05], sweep: 25}
      - {on: undersides, from: 0.44, to: 0.5, rays: [0.18, 0.07], sweep: 25, color: "#ffa428"}
      - {on: sides, from: 0.42, to: 0.44, rays: [0.13, 0.11, 0.06], sweep: 55}
    marks:
      - {at: 0.275, width: 0.03, slant: 0.1, color: "#f08418", edge: "#9a5c28"}
      - {at: 0.46, width: 0.055, count: 2, gap: 0.155, color: "#ff9820", edge: "#c88440", on_fins: true}
      - {at: 0.84, width: 0.1, color: "#ffa428", on_fins: true}
      - {kind: spot, at: 0.82, height: 1.25, width: 0.06, color: "#101014", edge: "#ffffff", on_fins: true}
      - {at: 0.99, width: 0.022, color: "#101014", on_fins: true}

  - name: emperor-angelfish
    latin: Pomacanthus imperator
    length: 0.36
    speed: 0.9
    turn: 130
    back: "#1c30a8"
    flank: "#2440c8"
    belly: "#141c60"
    fin_color: "#1c2c98"
    mirror: 0
    body:
      top: [0.035, 0.17, 0.235, 0.25, 0.225, 0.15, 0.05]
      bottom: [0.06, 0.15, 0.215, 0.235, 0.215, 0.145, 0.05]
      width: [0.06, 0.115, 0.13, 0.12, 0.09, 0.055, 0.022]
      snout: 0.06
      mouth: 0.035
      scales: 0
    tail: {length: 0.16, spread: 26, rays: [0.85, 1, 1, 0.85], color: "#ffc414"}
    eye: {at: 0.145, height: 0.3, size: 0.045, color: "#5060a0"}
    fins:
      - {on: back, from: 0.32, to: 0.95, rays: [0.03, 0.06, 0.085, 0.14, 0.08], sweep: 38, edge: "#ffd828"}
      - {on: belly, from: 0.56, to: 0.95, rays: [0.04, 0.1, 0.13, 0.07], sweep: 35, edge: "#3c90ff"}
      - {on: sides, from: 0.31, to: 0.33, rays: [0.15, 0.14, 0.08], sweep: 52, color: "#181c40"}
      - {on: undersides, from: 0.33, to: 0.39, rays: [0.19, 0.07], sweep: 42}
    marks:
      - {kind: stripe, at: 0.6, height: 1.25, slant: 0.25, width: 0.013, count: 17, gap: 0.033, along: [0.33, 1.1], color: "#ffdc28", on_fins: true}
      - {at: 0.03, width: 0.13, color: "#dce8f0"}
      - {at: 0.2, width: 0.06, color: "#d8cc50"}
      - {at: 0.145, width: 0.05, slant: -0.15, across: [-0.35, 1], color: "#0c0c1c", edge: "#38a0ff"}
      - {at: 0.3, width: 0.1, across: [-1, 0.2], color: "#0c0c1c"}

  - name: fusilier
    latin: Caesio teres
    length: 0.3
    speed: 2.3
    turn: 160
    back: "#1860c8"
    flank: "#48a0f0"
    belly: "#e8f0f8"
    fin_color: "#dce6f0"
    mirror: 0.35
    body:
      top: [0.026, 0.085, 0.118, 0.118, 0.092, 0.05, 0.024]
      bottom: [0.026, 0.08, 0.115, 0.118, 0.092, 0.05, 0.024]
      width: [0.045, 0.095, 0.115, 0.11, 0.082, 0.045, 0.02]
    tail: {length: 0.21, spread: 35, rays: [1, 0.66, 0.26, 0.66, 1], color: "#ffdc14"}
    eye: {at: 0.095, height: 0.2, size: 0.044, color: "#e0c8c0"}
    fins:
      - {on: back, from: 0.33, to: 0.88, rays: [0.07, 0.058, 0.036, 0.028], sweep: 45, color: "#ffdc14"}
      - {on: belly, from: 0.64, to: 0.88, rays: [0.055, 0.032, 0.025], sweep: 45}
      - {on: sides, from: 0.27, to: 0.29, rays: [0.19, 0.11, 0.04], sweep: 62}
      - {on: undersides, from: 0.33, to: 0.37, rays: [0.09, 0.04], sweep: 52}
    marks:
      - {kind: stripe, at: 0.4, height: 1.5, slant: -0.22, width: 0.15, blur: 0.01, along: [0.3, 2], color: "#ffdc14"}

  - name: trevally
    latin: Caranx sexfasciatus
    length: 0.55
    speed: 1.3
    turn: 110
    back: "#34505c"
    flank: "#c4d2d4"
    belly: "#e8eeec"
    fin_color: "#58686c"
    mirror: 0.8
    body:
      top: [0.035, 0.11, 0.145, 0.145, 0.11, 0.055, 0.016]
      bottom: [0.035, 0.09, 0.125, 0.135, 0.108, 0.052, 0.016]
      width: [0.05, 0.095, 0.11, 0.1, 0.074, 0.04, 0.02]
      mouth: 0.09
      scales: 0.05
    tail: {length: 0.17, spread: 47, rays: [1, 0.56, 0.24, 0.56, 1], color: "#303c44"}
    eye: {at: 0.1, height: 0.3, size: 0.048}
    fins:
      - {on: back, from: 0.36, to: 0.48, rays: [0.06, 0.045, 0.012]}
      - {on: back, from: 0.5, to: 0.93, rays: [0.15, 0.035, 0.026, 0.022, 0.02], sweep: 45}
      - {on: belly, from: 0.58, to: 0.93, rays: [0.12, 0.03, 0.024, 0.02], sweep: 45}
      - {on: sides, from: 0.28, to: 0.3, rays: [0.24, 0.09, 0.04], sweep: 66}
      - {on: undersides, from: 0.33, to: 0.37, rays: [0.08, 0.04], sweep: 52}
    marks:
      - {kind: stripe, width: 0.014, blur: 0.005, along: [0.56, 0.99], color: "#38444c"}
      - {kind: spot, at: 0.245, height: 0.4, width: 0.016, color: "#182024"}

  - name: barracuda
    latin: Sphyraena qenie
    length: 1.1
    speed: 0.8
    turn: 70
    predator: true
    back: "#3c5460"
    flank: "#c8d4d8"
    belly: "#f0f2f0"
    fin_color: "#48545c"
    mirror: 0.55
    body:
      top: [0.004, 0.036, 0.054, 0.06, 0.06, 0.054, 0.038, 0.022]
      bottom: [0.016, 0.038, 0.054, 0.062, 0.062, 0.054, 0.038, 0.022]
      width: [0.02, 0.055, 0.076, 0.082, 0.08, 0.068, 0.044, 0.018]
      snout: 0.03
      mouth: 0.115
      scales: 0.1
    tail: {length: 0.13, spread: 42, rays: [1, 0.66, 0.4, 0.66, 1], color: "#242c34"}
    eye: {at: 0.125, height: 0.35, size: 0.024}
    fins:
      - {on: back, from: 0.4, to: 0.48, rays: [0.06, 0.04, 0.012]}
      - {on: back, from: 0.72, to: 0.8, rays: [0.075, 0.035, 0.025]}
      - {on: belly, from: 0.74, to: 0.82, rays: [0.065, 0.03, 0.022]}
      - {on: sides, from: 0.27, to: 0.285, rays: [0.085, 0.06, 0.03], sweep: 58}
      - {on: undersides, from: 0.37, to: 0.39, rays: [0.06, 0.03], sweep: 48}
    marks:
      - {at: 0.29, width: 0.013, curve: 7, count: 17, gap: 0.034, blur: 0.004, across: [-0.4, 1], color: "#2c3c48"}

  - name: reef-shark
    latin: Carcharhinus melanopterus
    length: 1.7
    speed: 0.55
    turn: 50
    predator: true
    back: "#767468"
    flank: "#949080"
    belly: "#f4f2ea"
    fin_color: "#807c70"
    mirror: 0
    fleshy_fins: true
    body:
      top: [0.01, 0.046, 0.072, 0.08, 0.07, 0.05, 0.03, 0.02]
      bottom: [0.016, 0.042, 0.064, 0.072, 0.066, 0.046, 0.024, 0.014]
      width: [0.07, 0.112, 0.132, 0.134, 0.114, 0.078, 0.044, 0.02]
      snout: 0.07
      mouth: 0
      scales: 0
      gills: 5
    tail: {length: 0.22, spread: [33, 55], rays: [1, 0.68, 0.36, 0.26, 0.3, 0.52]}
    eye: {at: 0.085, height: 0.2, size: 0.016, color: "#c8c8a0"}
    fins:
      - {on: back, from: 0.41, to: 0.56, rays: [0.15, 0.085, 0.04, 0.025], sweep: 36}
      - {on: back, from: 0.82, to: 0.88, rays: [0.055, 0.025, 0.02], sweep: 42}
      - {on: belly, from: 0.82, to: 0.88, rays: [0.055, 0.025, 0.02], sweep: 45}
      - {on: sides, from: 0.28, to: 0.38, rays: [0.21, 0.12, 0.06, 0.04], sweep: 36}
      - {on: undersides, from: 0.63, to: 0.7, rays: [0.065, 0.04, 0.025], sweep: 45}
    marks:
      - {kind: stripe, height: -0.1, width: 0.01, blur: 0.005, along: [0.5, 0.72], color: "#e8e4d8"}
      - {kind: spot, at: 0.52, height: 2.7, width: 0.075, color: "#101014", edge: "#d8d4c4", on_fins: true}
      - {kind: spot, at: 1.07, height: -7, width: 0.06, color: "#101014", on_fins: true}

  - name: neon-tetra
    latin: Paracheirodon innesi
    length: 0.038
    speed: 2.2
    turn: 280
    back: "#5c5c38"
    flank: "#8c9488"
    belly: "#e4e8e4"
    fin_color: "#98a8a8"
    mirror: 0.15
    body:
      top: [0.04, 0.09, 0.115, 0.115, 0.088, 0.052, 0.038]
      bottom: [0.04, 0.095, 0.125, 0.12, 0.085, 0.05, 0.038]
      width: [0.06, 0.1, 0.115, 0.1, 0.07, 0.04, 0.02]
      scales: 0.1
    tail: {length: 0.19, spread: 32, rays: [0.95, 0.88, 0.45, 0.88, 0.95]}
    eye: {at: 0.105, height: 0.15, size: 0.075, color: "#58c8f0"}
    fins:
      - {on: back, from: 0.47, to: 0.6, rays: [0.14, 0.1, 0.04]}
      - {on: belly, from: 0.6, to: 0.86, rays: [0.11, 0.055, 0.035]}
      - {on: sides, from: 0.27, to: 0.29, rays: [0.11, 0.09, 0.04], sweep: 58}
      - {on: undersides, from: 0.45, to: 0.48, rays: [0.08, 0.04], sweep: 50}
    marks:
      - {kind: stripe, height: -0.42, width: 0.11, along: [0.56, 1.02], color: "#ff1820", on_fins: true}
      - {kind: stripe, height: 0.27, width: 0.052, blur: 0.008, along: [0.14, 0.8], color: "#18e0ff"}

  - name: tiger-barb
    latin: Puntigrus tetrazona
    length: 0.065
    speed: 1.6
    turn: 260
    back: "#c8882c"
    flank: "#f8c860"
    belly: "#fcecc0"
    fin_color: "#f04820"
    mirror: 0.2
    body:
      top: [0.035, 0.115, 0.18, 0.195, 0.14, 0.072, 0.052]
      bottom: [0.035, 0.11, 0.165, 0.18, 0.14, 0.072, 0.052]
      width: [0.05, 0.11, 0.135, 0.125, 0.09, 0.05, 0.022]
      scales: 0.45
    tail: {length: 0.22, spread: 34, rays: [1, 0.82, 0.42, 0.82, 1], color: "#f09058"}
    eye: {at: 0.125, height: 0.2, size: 0.07, color: "#c8a050"}
    fins:
      - {on: back, from: 0.48, to: 0.67, rays: [0.18, 0.14, 0.07], color: "#141414", edge: "#f03818"}
      - {on: belly, from: 0.72, to: 0.83, rays: [0.12, 0.08, 0.05], color: "#141414", edge: "#f03818"}
      - {on: sides, from: 0.28, to: 0.3, rays: [0.13, 0.11, 0.05], sweep: 58}
      - {on: undersides, from: 0.47, to: 0.53, rays: [0.14, 0.07], sweep: 42}
    marks:
      - {at: 0.01, width: 0.07, blur: 0.02, color: "#f05020"}
      - {at: 0.13, width: 0.05, color: "#121614"}
      - {at: 0.42, width: 0.07, count: 3, gap: 0.222, color: "#121614"}

  - name: angelfish
    latin: Pterophyllum scalare
    length: 0.13
    speed: 0.6
    turn: 110
    back: "#b8a470"
    flank: "#e8ece8"
    belly: "#f8f8f4"
    fin_color: "#c8d0cc"
    mirror: 0.35
    body:
      top: [0.015, 0.11, 0.23, 0.28, 0.245, 0.14, 0.05]
      bottom: [0.03, 0.12, 0.23, 0.28, 0.245, 0.14, 0.05]
      width: [0.04, 0.085, 0.1, 0.09, 0.07, 0.042, 0.02]
      snout: 0.04
      mouth: 0.04
      scales: 0.12
    tail: {length: 0.3, spread: 33, rays: [1, 0.68, 0.62, 0.62, 0.62, 0.68, 1]}
    eye: {at: 0.17, height: 0.2, size: 0.062, color: "#d83820"}
    fins:
      - {on: back, from: 0.42, to: 0.93, rays: [0.05, 0.24, 0.56, 0.27, 0.1], sweep: 22}
      - {on: belly, from: 0.46, to: 0.93, rays: [0.06, 0.3, 0.6, 0.26, 0.1], sweep: 22}
      - {on: undersides, from: 0.3, to: 0.335, rays: [0.62, 0.2], sweep: 24, color: "#f0f4f0"}
      - {on: sides, from: 0.33, to: 0.35, rays: [0.15, 0.13, 0.06], sweep: 55}
    marks:
      - {at: 0.17, width: 0.035, curve: 1.3, color: "#18181c"}
      - {at: 0.45, width: 0.035, curve: 0.2, blur: 0.008, color: "#30302e"}
      - {at: 0.72, width: 0.06, curve: 0.27, color: "#18181c", on_fins: true}
      - {at: 0.99, width: 0.025, color: "#18181c", on_fins: true}

  # Koi differ only in their skin, so the first lends its body to the rest.
  - name: koi-kohaku
    latin: Cyprinus rubrofuscus
    length: 0.62
    speed: 0.4
    turn: 55
    back: "#faf6ee"
    flank: "#faf6ee"
    belly: "#fffcf4"
    fin_color: "#f8f4ec"
    mirror: 0
    body: &koi_body
      top: [0.03, 0.08, 0.112, 0.115, 0.095, 0.06, 0.042]
      bottom: [0.036, 0.072, 0.096, 0.1, 0.084, 0.054, 0.04]
      width: [0.085, 0.15, 0.185, 0.178, 0.138, 0.078, 0.028]
      snout: 0.07
      mouth: 0.035
      scales: 0.3
    tail: &koi_tail {length: 0.2, spread: 34, rays: [0.95, 0.95, 0.58, 0.95, 0.95]}
    eye: &koi_eye {at: 0.1, height: 0.25, size: 0.028, color: "#c8c0a8"}
    fins: &koi_fins
      - {on: back, from: 0.4, to: 0.76, rays: [0.085, 0.06, 0.045, 0.035], sweep: 42}
      - {on: belly, from: 0.77, to: 0.86, rays: [0.1, 0.08, 0.04], sweep: 42}
      - {on: sides, from: 0.21, to: 0.28, rays: [0.16, 0.185, 0.15, 0.08], sweep: 26}
      - {on: undersides, from: 0.48, to: 0.54, rays: [0.12, 0.12, 0.06], sweep: 42}
    patches:
      - {color: "#f03c10", cover: 0.56}

  - name: koi-sanke
    latin: Cyprinus rubrofuscus
    length: 0.58
    speed: 0.42
    turn: 55
    back: "#faf6ee"
    flank: "#faf6ee"
    belly: "#fffcf4"
    fin_color: "#f0ece4"
    mirror: 0
    body: *koi_body
    tail: *koi_tail
    eye: *koi_eye
    fins: *koi_fins
    patches:
      - {color: "#ff5a14", cover: 0.5}
      - {color: "#121014", cover: 0.27}

  - name: koi-showa
    latin: Cyprinus rubrofuscus
    length: 0.66
    speed: 0.38
    turn: 55
    back: "#f4eee4"
    flank: "#f4eee4"
    belly: "#e8e2d8"
    fin_color: "#d8d2cc"
    mirror: 0
    body: *koi_body
    tail: *koi_tail
    eye: *koi_eye
    fins: *koi_fins
    patches:
      - {color: "#e83010", cover: 0.6}
      - {color: "#0e0c10", cover: 0.47}

  - name: koi-ogon
    latin: Cyprinus rubrofuscus
    length: 0.6
    speed: 0.42
    turn: 55
    back: "#ffb81c"
    flank: "#ffcc3c"
    belly: "#ffe890"
    fin_color: "#ffd860"
    mirror: 0.2
    body: *koi_body
    tail: *koi_tail
    eye: *koi_eye
    fins: *koi_fins
    patches:
      - {color: "#ff9410", cover: 0.3}

  - name: koi-asagi
    latin: Cyprinus rubrofuscus
    length: 0.56
    speed: 0.42
    turn: 55
    back: "#7c9cc0"
    flank: "#f07028"
    belly: "#f8e8d0"
    fin_color: "#f08040"
    mirror: 0
    body:
      top: [0.03, 0.08, 0.112, 0.115, 0.095, 0.06, 0.042]
      bottom: [0.036, 0.072, 0.096, 0.1, 0.084, 0.054, 0.04]
      width: [0.085, 0.15, 0.185, 0.178, 0.138, 0.078, 0.028]
      snout: 0.07
      mouth: 0.035
      scales: 1
    tail: *koi_tail
    eye: *koi_eye
    fins: *koi_fins
    marks:
      - {at: 0.06, width: 0.2, blur: 0.03, across: [0.3, 2], color: "#e4ecf0"}
    patches:
      - {color: "#a8c0d8", cover: 0.3}
