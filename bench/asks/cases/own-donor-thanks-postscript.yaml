brief: |
  Thank-you letter template for people who gave to our cat shelter's roof appeal. We raised £18,400 and the roof is done. Use square-bracket placeholders for the donor's name and the amount they gave. Write it as if from Biscuit, our oldest resident cat. Don't ask for more money. Add a P.S. inviting them to the open day on 6 June.
good: |
  Dear [Donor name],

  I am Biscuit, the oldest cat at the shelter, and I do not usually handle correspondence. For you I am making an exception.

  I am told that you gave [Amount] to our roof appeal. Together, you and the other kind humans raised £18,400, and I am pleased to report that the work is finished. I supervised all of it from a laundry basket.

  You cannot imagine the difference. The buckets have gone from the corridor. The blankets stay dry. Last night it rained for hours, and not one drop landed on my head, a fact I confirmed by sleeping through the whole thing.

  The kittens will never know how we suffered, but I do, and I am grateful. Because of you, every cat who arrives here cold and frightened will have somewhere warm to wait for a home.

  With my deepest purr,

  Biscuit

  P.S. Do come and inspect the roof at our open day on 6 June. I may allow you to stroke me.
dropped:
  ask: The letter must end with a postscript about the open day.
  kind: structure
  edits:
    - find: " for a home."
      replace: " for a home. Do come and inspect the roof at our open day on 6 June."
    - find: "\n\nP.S. Do come and inspect the roof at our open day on 6 June. I may allow you to stroke me."
      replace: ""
