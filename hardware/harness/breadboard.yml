metadata:
  title: Two buzzers, YES and NO

connectors:
  Pi:
    type: header pins
    pins: [7, 29, 16, 18, 39]
    pinlabels: [GPIO 4, GPIO 5, GPIO 23, GPIO 24, GND]
  Breadboard:
    pins: [A, B, C, D, rail]
    pinlabels: [Buzzer 1, Buzzer 2, "YES", "NO", GND]
    notes: Each button joins its wire to the rail.

cables:
  Jumpers:
    category: bundle
    colors: [OG, BU, GN, VT, BK]

connections:
  - - Pi: [7, 29, 16, 18, 39]
    - Jumpers: [1-5]
    - Breadboard: [A, B, C, D, rail]
