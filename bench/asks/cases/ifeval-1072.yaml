source: length.jsonl
good: |
  # Why a Hammock Might Be Your Best Bed

  Most of us file the hammock under holidays, somewhere between the paperback and the sunscreen. Yet across much of Central and South America, people have slept in one every night for centuries. Spend a few nights in a good one and you begin to see why.

  ## The rocking helps you drift off

  We rock babies without thinking about it, and adults never quite lose the taste. A slow, regular sway gives a busy mind something dull and pleasant to follow. Many hammock sleepers say that the gap between lying down and dropping off simply shrinks.

  ## There are fewer pressure points

  A mattress pushes back hardest where you stick out: hips, shoulders and heels. Fabric takes your shape and spreads your weight over a wider area. If you usually wake with a numb arm, you may find that you toss and turn less. It is no cure for back trouble, though, so ask a clinician if you have persistent pain.

  ## You stay cool

  On a hot night, foam stores your body heat and hands it back to you. A hammock lets air move underneath, carrying away warmth and moisture. In colder months, hang a quilt below it and you will be snug again.

  ## It saves space and money

  A well-made hammock costs a fraction of the price of a bed frame and mattress. In the morning you can unhook one end and have your whole floor back, which turns a cramped bedroom into an office or a place to exercise. Most fabric models go straight into the washing machine, and on moving day your bed fits in a shopping bag. Try carrying a king-size mattress up four flights of stairs with one hand.

  ## Camping gets easier

  Roots, stones, slopes and puddles stop mattering once you are hanging above them. With two healthy trees, wide straps and a tarp, you have the same comfortable bed wherever you stop.

  ## How to get it right

  Choose a long, gathered-end hammock without spreader bars. Fix it to solid anchors and let it sag, with the straps at roughly thirty degrees. Then lie diagonally, which flattens the fabric and keeps you from folding like a banana. Hammocks are not safe sleeping places for infants, so keep this pleasure for the grown-ups.

  Give yourself a week to adjust, because any new bed feels strange at first. A small pillow under your neck and a rolled towel behind your knees will solve most early complaints, and raising the foot end slightly will stop you from sliding toward the middle.

  Start with a Sunday nap. You may not want your mattress back.
dropped:
  ask: The post must have 400 words or more.
  kind: length
  edits:
    - find: "## It saves space and money\n\nA well-made hammock costs a fraction of the price of a bed frame and mattress. In the morning you can unhook one end and have your whole floor back, which turns a cramped bedroom into an office or a place to exercise. Most fabric models go straight into the washing machine, and on moving day your bed fits in a shopping bag. Try carrying a king-size mattress up four flights of stairs with one hand.\n\n"
      replace: ""
    - find: "Give yourself a week to adjust, because any new bed feels strange at first. A small pillow under your neck and a rolled towel behind your knees will solve most early complaints, and raising the foot end slightly will stop you from sliding toward the middle.\n\n"
      replace: ""
