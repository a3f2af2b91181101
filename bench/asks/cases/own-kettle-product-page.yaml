brief: |
  Product page for the Tarn kettle. 0.8 litre, gooseneck spout, temperature settable from 40 to 100°C, holds heat for 30 min, £79. Needs a headline, a couple of short paragraphs and exactly four bullets. Work in the phrase "pour-over" at least twice for search. Brand rules: we never say "perfect", "premium" or "revolutionary". 120 to 170 words.
good: |
  # Tarn: a slower pour, a better morning

  Good coffee begins with water that goes where you want it. The Tarn kettle's slender gooseneck gives you a steady, even stream, so you can wet every ground and take your time over a pour-over worth getting up for.

  It is just as much at home with tea. Choose a gentle heat for green leaves or a full boil for breakfast blends, and Tarn will keep the water at the chosen temperature while you find a cup, answer the door or finish the page you were reading.

  - **Precise heat:** set it anywhere from 40 to 100°C.
  - **Gooseneck spout:** the control that pour-over brewing needs.
  - **Keep-warm setting:** holds the heat for 30 minutes.
  - **Compact size:** 0.8 litres, enough for two generous mugs.

  **£79. Add Tarn to your basket.**
dropped:
  ask: The page must not use the word "perfect".
  kind: keyword
  edits:
    - find: "the chosen temperature"
      replace: "the perfect temperature"
