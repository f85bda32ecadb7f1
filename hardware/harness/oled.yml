metadata:
  title: The scoreboard

connectors:
  Pi:
    type: header pins
    pins: [9, 1, 5, 3]
    pinlabels: [GND, 3.3 V, GPIO 3, GPIO 2]
  Scoreboard:
    type: OLED at 0x3C
    pinlabels: [GND, VCC, SCL, SDA]
    notes: |-
      Go by the printed names:
      some swap GND and VCC.

cables:
  Jumpers:
    category: bundle
    colors: [BK, OG, YE, BU]

connections:
  - - Pi: [9, 1, 5, 3]
    - Jumpers: [1-4]
    - Scoreboard: [1, 2, 3, 4]
