# Boxes are [x, y, width, height] in points, on a slide of 960 by 540.
name: Midnight
dark: true
fonts: { heading: Arial, body: Arial }
colours:
  dk1: "0D1020"
  lt1: "F1F3FA"
  dk2: "1A1F3A"
  lt2: "A9B1CE"
  accent1: "4FE0C0"
  accent2: "8F83FF"
  accent3: "FFC35C"
  accent4: "FF7A94"
  accent5: "5CB4FF"
  accent6: "A9B1CE"
  hlink: "4FE0C0"
  folHlink: "A9B1CE"
cover:
  background: bg1
  shapes:
    - { box: [630, 30, 300, 300], fill: accent2, alpha: 0.14, outline: ellipse }
    - { box: [675, 75, 210, 210], fill: accent2, alpha: 0.28, outline: ellipse }
    - { box: [720, 120, 120, 120], fill: accent2, outline: ellipse }
    - { box: [866, 268, 36, 36], fill: accent1, outline: ellipse }
    - { box: [672, 84, 14, 14], fill: accent3, outline: ellipse }
    - { box: [64, 64, 56, 6], fill: accent1 }
  title: { box: [64, 150, 570, 236], size: 50, colour: tx1, bold: true, anchor: b }
  text: { box: [64, 406, 720, 90], size: 21, colour: tx2 }
section:
  background: bg2
  shapes:
    - { box: [740, 180, 180, 180], fill: accent1, alpha: 0.1, outline: ellipse }
    - { box: [770, 210, 120, 120], fill: accent1, alpha: 0.2, outline: ellipse }
    - { box: [800, 240, 60, 60], fill: accent1, outline: ellipse }
  title: { box: [64, 140, 640, 150], size: 44, colour: tx1, bold: true, anchor: b }
  text: { box: [64, 306, 640, 100], size: 21, colour: tx2 }
content:
  background: bg1
  shapes:
    - { box: [0, 52, 8, 44], fill: accent1 }
    - { box: [886, 509, 10, 10], fill: accent2, outline: ellipse }
  title: { box: [64, 36, 832, 76], size: 30, colour: tx1, bold: true, anchor: ctr }
  text: { box: [64, 134, 832, 356], size: 22, colour: tx1 }
  footer: { box: [64, 504, 700, 20], size: 10, colour: tx2, anchor: ctr }
  number: { box: [796, 504, 80, 20], size: 10, colour: tx2, anchor: ctr, align: r }
