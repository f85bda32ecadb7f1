metadata:
  title: Every button, through its guard

connectors:
  Pi:
    type: header pins
    pins: [7, 29, 31, 32, 33, 36, 11, 37, 16, 18, 22, 13, 17, 39]
    pinlabels: [GPIO 4, GPIO 5, GPIO 6, GPIO 12, GPIO 13, GPIO 16, GPIO 17, GPIO 26,
                GPIO 23, GPIO 24, GPIO 25, GPIO 27, 3.3 V, GND]
  Guards:
    type: on the perfboard
    pins: [G1, G2, G3, G4, G5, G6, G7, G8, G9, G10, G11, G12, top, bottom]
    pinlabels: [guard, guard, guard, guard, guard, guard, guard, guard,
                guard, guard, guard, guard, 3.3 V rail, ground rail]
  Sockets:
    type: pin 3 of each
    pins: [S1, S2, S3, S4, S5, S6, S7, S8, all]
    pinlabels: [Buzzer 1, Buzzer 2, Buzzer 3, Buzzer 4, Buzzer 5, Buzzer 6, Buzzer 7, Buzzer 8,
                "pin 6: GND"]
  Console:
    type: buttons in the lid
    pins: [A, B, C, D, all]
    pinlabels: ["YES", "NO", PEEK, UNDO, "other leg: GND"]

cables:
  Jumpers:
    category: bundle
    colors: [GN, GN, GN, GN, GN, GN, GN, GN, VT, VT, VT, VT, OG, BK]
  To sockets:
    category: bundle
    colors: [GN, GN, GN, GN, GN, GN, GN, GN, BK]
  To lid:
    category: bundle
    colors: [VT, VT, VT, VT, BK]

connections:
  - - Pi: [7, 29, 31, 32, 33, 36, 11, 37, 16, 18, 22, 13, 17, 39]
    - Jumpers: [1-14]
    - Guards: [G1, G2, G3, G4, G5, G6, G7, G8, G9, G10, G11, G12, top, bottom]
  - - Guards: [G1, G2, G3, G4, G5, G6, G7, G8, bottom]
    - To sockets: [1-9]
    - Sockets: [S1, S2, S3, S4, S5, S6, S7, S8, all]
  - - Guards: [G9, G10, G11, G12, bottom]
    - To lid: [1-5]
    - Console: [A, B, C, D, all]
