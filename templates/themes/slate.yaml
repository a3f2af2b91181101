# Boxes are [x, y, width, height] in points, on a slide of 960 by 540.
name: Slate
fonts: { heading: Calibri, body: Calibri }
colours:
  dk1: "1E293B"
  lt1: "FFFFFF"
  dk2: "0F2547"
  lt2: "C9D7EE"
  accent1: "1F5FD6"
  accent2: "14A3A3"
  accent3: "F0A02B"
  accent4: "0F2547"
  accent5: "D1495B"
  accent6: "8494AB"
  hlink: "1F5FD6"
  folHlink: "5B6B85"
cover:
  background: tx2
  shapes:
    - { box: [720, 0, 240, 540], fill: accent1, alpha: 0.22 }
    - { box: [720, 60, 240, 240], fill: accent1, alpha: 0.45, outline: rtTriangle }
    - { box: [720, 300, 240, 240], fill: accent1 }
    - { box: [720, 300, 240, 240], fill: accent2, outline: rtTriangle }
    - { box: [864, 84, 56, 56], fill: accent3, outline: ellipse }
    - { box: [64, 332, 64, 4], fill: accent3 }
  title: { box: [64, 100, 610, 210], size: 50, colour: bg1, bold: true, anchor: b }
  text: { box: [64, 358, 610, 120], size: 22, colour: bg2 }
section:
  background: accent1
  shapes:
    - { box: [720, 0, 240, 540], fill: tx2, alpha: 0.25 }
    - { box: [720, 300, 240, 240], fill: tx2, outline: rtTriangle }
    - { box: [64, 308, 64, 4], fill: accent3 }
  title: { box: [64, 130, 610, 158], size: 42, colour: bg1, bold: true, anchor: b }
  text: { box: [64, 332, 610, 100], size: 22, colour: bg1 }
content:
  background: bg1
  shapes:
    - { box: [0, 0, 960, 8], fill: tx2 }
    - { box: [0, 0, 200, 8], fill: accent1 }
    - { box: [64, 500, 832, 0.75], fill: bg2 }
  title: { box: [64, 34, 832, 76], size: 32, colour: tx2, bold: true, anchor: ctr }
  text: { box: [64, 130, 832, 356], size: 24, colour: tx1 }
  footer: { box: [64, 506, 700, 20], size: 11, colour: folHlink, anchor: ctr }
  number: { box: [816, 506, 80, 20], size: 11, colour: folHlink, anchor: ctr, align: r }
