brief: |
  We trialled Sunday opening at the bakery for 8 weeks. Average Sunday takings £920, ingredients £280, wages £410, energy £70. Saturday takings dropped about £90 a week over the same period. Two of the five staff said they don't want to keep doing Sundays. Write a short report for my business partner covering the money and the staff side, show the sums, and end with a clear recommendation on whether we carry on. Plain English, she's not a numbers person.
good: |
  # Our Sunday opening trial

  We opened on Sundays for eight weeks. Here is what it earned and how the team felt about it.

  ## The money

  An average Sunday brought in £920. Opening cost us £280 for ingredients, £410 for wages and £70 for energy, which adds up to £760. So each Sunday left us with £920 − £760 = **£160**.

  There is a catch. Saturday takings fell by about £90 a week, probably because some regulars simply came a day later. If we count all of that against Sundays, the gain is £160 − £90 = **£70 a week**, or £560 over the whole trial.

  ## The staff

  Two of our five staff do not want to keep working Sundays. That would leave three people to cover every one, with little slack for holidays or illness. Hiring someone would take time and add to our costs.

  ## Recommendation

  I recommend that we stop opening on Sundays at the end of this month. An extra £70 a week is too little to justify tiring the team or risking the loss of a good baker.
dropped:
  ask: The report must end with a recommendation on whether to keep opening on Sundays.
  kind: content
  edits:
    - find: "Recommendation"
      replace: "Where this leaves us"
    - find: "I recommend that we stop opening on Sundays at the end of this month. An extra £70 a week is too little to justify tiring the team or risking the loss of a good baker."
      replace: "Sundays bring in a little extra money and put some extra strain on the team. There are fair arguments on both sides, and the answer depends on how much weight we give to each."
