metadata:
  title: The ring

connectors:
  Pi:
    type: header pins
    pins: [2, 19, 6]
    pinlabels: [5 V, GPIO 10, GND]
  74AHCT125:
    type: level shifter
    pins: [14, 2, 3, 7]
    pinlabels: [VCC, in, out, GND]
    notes: |-
      100 nF from pin 14 to pin 7.
      Also ground pins 1, 4, 5,
      9, 10, 12 and 13.
  Ring:
    type: 24 WS2812B
    pins: [5V, DI, GND]
    pinlabels: [power, Ring data, GND]
    notes: |-
      1000 µF from 5V to GND,
      its stripe to GND.

cables:
  In:
    category: bundle
    colors: [RD, GN, BK]
    wirelabels: [through fuse F1, "", ""]
  Out:
    category: bundle
    colors: [RD, GN, BK]
    wirelabels: ["", through 470 Ω, ""]

connections:
  - - Pi: [2, 19, 6]
    - In: [1-3]
    - 74AHCT125: [14, 2, 7]
  - - 74AHCT125: [14, 3, 7]
    - Out: [1-3]
    - Ring: [5V, DI, GND]
