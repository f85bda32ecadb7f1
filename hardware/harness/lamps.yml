metadata:
  title: The lamps

connectors:
  Pi:
    type: header pins
    pins: [12, 35, 38, 40, 15, 21, 24, 26, 20, 4]
    pinlabels: [GPIO 18, GPIO 19, GPIO 20, GPIO 21, GPIO 22, GPIO 9, GPIO 8, GPIO 7, GND, 5 V]
  ULN2803:
    type: lamp driver
    pins: [1, 2, 3, 4, 5, 6, 7, 8, 9, 18, 17, 16, 15, 14, 13, 12, 11]
    pinlabels: [in 1, in 2, in 3, in 4, in 5, in 6, in 7, in 8, GND,
                out 1, out 2, out 3, out 4, out 5, out 6, out 7, out 8]
    notes: Leave pin 10 free.
  Sockets:
    type: pin 2 of each
    pins: [S1, S2, S3, S4, S5, S6, S7, S8]
    pinlabels: [Lamp 1, Lamp 2, Lamp 3, Lamp 4, Lamp 5, Lamp 6, Lamp 7, Lamp 8]
  Lamp rail:
    pins: [5V]
    pinlabels: [on the perfboard]
  Each socket:
    pins: [1]
    pinlabels: [lamp +]

cables:
  Jumpers:
    category: bundle
    colors: [YE, YE, YE, YE, YE, YE, YE, YE, BK]
  To sockets:
    category: bundle
    colors: [OG, OG, OG, OG, OG, OG, OG, OG]
  Supply:
    category: bundle
    colors: [RD]
    wirelabels: [through fuse F2]
  Feed:
    category: bundle
    colors: [WHOG]
    wirelabels: [through its own 100 Ω]

connections:
  - - Pi: [12, 35, 38, 40, 15, 21, 24, 26, 20]
    - Jumpers: [1-9]
    - ULN2803: [1, 2, 3, 4, 5, 6, 7, 8, 9]
  - - ULN2803: [18, 17, 16, 15, 14, 13, 12, 11]
    - To sockets: [1-8]
    - Sockets: [S1, S2, S3, S4, S5, S6, S7, S8]
  - - Pi: [4]
    - Supply: [1]
    - Lamp rail: [5V]
    - Feed: [1]
    - Each socket: [1]
