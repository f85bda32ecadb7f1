metadata:
  title: Sound

connectors:
  Pi:
    type: header pins
    pins: [4, 14]
    pinlabels: [5 V, GND]
  USB sound:
    type: headphone plug
    pins: [tip, sleeve]
    pinlabels: [left, ground]
  PAM8403:
    type: amplifier
    pins: [5V, GND, L, G, L+, L-]
    pinlabels: [power +, power -, left in, input ground, left out +, left out -]
  Speaker:
    type: 8 Ω
    pins: [A, B]
    pinlabels: ["+", "-"]
    notes: Ground neither wire.

cables:
  Supply:
    category: bundle
    colors: [RD, BK]
    wirelabels: [through fuse F3, ""]
  Audio:
    category: bundle
    colors: [WH, BK]
  Out:
    category: bundle
    colors: [BU, GY]

connections:
  - - Pi: [4, 14]
    - Supply: [1, 2]
    - PAM8403: [5V, GND]
  - - USB sound: [tip, sleeve]
    - Audio: [1, 2]
    - PAM8403: [L, G]
  - - PAM8403: [L+, L-]
    - Out: [1, 2]
    - Speaker: [A, B]
