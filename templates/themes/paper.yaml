# Boxes are [x, y, width, height] in points, on a slide of 960 by 540.
name: Paper
fonts: { heading: Georgia, body: Calibri }
colours:
  dk1: "2E2A25"
  lt1: "FBF8F1"
  dk2: "23392F"
  lt2: "EFE7D6"
  accent1: "B0472A"
  accent2: "3F6B58"
  accent3: "D4A037"
  accent4: "41607F"
  accent5: "86607A"
  accent6: "A39885"
  hlink: "B0472A"
  folHlink: "6E6558"
cover:
  background: bg1
  shapes:
    - { box: [700, 0, 260, 540], fill: tx2 }
    - { box: [745, 120, 170, 170], fill: accent1, outline: ellipse }
    - { box: [700, 290, 260, 250], fill: accent2 }
    - { box: [745, 310, 170, 4], fill: accent3 }
    - { box: [770, 330, 120, 4], fill: accent3, alpha: 0.7 }
    - { box: [798, 350, 64, 4], fill: accent3, alpha: 0.45 }
    - { box: [72, 64, 572, 2], fill: tx2 }
    - { box: [72, 69, 572, 0.75], fill: tx2 }
  title: { box: [72, 100, 572, 230], size: 46, colour: tx2, anchor: b }
  text: { box: [72, 356, 572, 120], size: 22, colour: folHlink }
section:
  background: tx2
  shapes:
    - { box: [471, 140, 18, 18], fill: accent3, outline: ellipse }
    - { box: [370, 148.5, 86, 0.75], fill: bg2, alpha: 0.6 }
    - { box: [504, 148.5, 86, 0.75], fill: bg2, alpha: 0.6 }
  title: { box: [140, 184, 680, 124], size: 42, colour: bg1, anchor: ctr, align: ctr }
  text: { box: [180, 320, 600, 100], size: 22, colour: bg2, align: ctr }
content:
  background: bg1
  shapes:
    - { box: [72, 112, 816, 0.75], fill: accent6, alpha: 0.7 }
    - { box: [72, 111, 56, 3], fill: accent1 }
  title: { box: [72, 28, 816, 72], size: 29, colour: tx2, anchor: b }
  text: { box: [72, 138, 816, 354], size: 24, colour: tx1 }
  footer: { box: [72, 504, 700, 20], size: 11, colour: folHlink, anchor: ctr }
  number: { box: [808, 504, 80, 20], size: 11, colour: accent1, anchor: ctr, align: r }
