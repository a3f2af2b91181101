brief: |
  Can you write up the three vans for my boss? A short intro, then a table with columns for model, price, range, payload and warranty, then say which one you'd pick. Our longest daily route is 140 miles and we never carry over 700 kg.

  Arden E2: £31,500, 150 miles, 750 kg, 3 years
  Brisk Cargo: £36,900, 205 miles, 900 kg, 5 years
  Corvo Max: £44,200, 240 miles, 1,250 kg, 4 years

  No exclamation marks, he hates them.
good: |
  # Choosing our next van

  We have three vans on the shortlist. Whichever we buy must cover our longest daily route of 140 miles and carry up to 700 kg. All three do so on paper, so the decision turns on how much margin we need and what it costs.

  | Model | Price | Range | Payload | Warranty |
  | --- | --- | --- | --- | --- |
  | Arden E2 | £31,500 | 150 miles | 750 kg | 3 years |
  | Brisk Cargo | £36,900 | 205 miles | 900 kg | 5 years |
  | Corvo Max | £44,200 | 240 miles | 1,250 kg | 4 years |

  ## My pick

  I would buy the Brisk Cargo. It leaves 65 miles and 200 kg to spare on our hardest day, and its warranty is the longest of the three.

  The Arden is £5,400 cheaper, but a ten-mile margin could easily vanish in cold weather or with a full load. The Corvo costs £7,300 more than the Brisk for capacity that we would not use.
dropped:
  ask: The table must have a warranty column.
  kind: content
  edits:
    - find: "| Model | Price | Range | Payload | Warranty |\n| --- | --- | --- | --- | --- |\n| Arden E2 | £31,500 | 150 miles | 750 kg | 3 years |\n| Brisk Cargo | £36,900 | 205 miles | 900 kg | 5 years |\n| Corvo Max | £44,200 | 240 miles | 1,250 kg | 4 years |"
      replace: "| Model | Price | Range | Payload |\n| --- | --- | --- | --- |\n| Arden E2 | £31,500 | 150 miles | 750 kg |\n| Brisk Cargo | £36,900 | 205 miles | 900 kg |\n| Corvo Max | £44,200 | 240 miles | 1,250 kg |"
