brief: |
  Our lease is up in June. Need a memo to the two partners (Ines and Tom) weighing renewing, moving to a coworking space, and going fully remote. We're 14 people, rent is $7,000 a month and the landlord wants $7,700 for three more years. Most of us come in two days a week. Finish with a recommendation. Under 350 words please, they won't read more.
good: |
  **To:** Ines and Tom

  **Subject:** What to do when the lease ends in June

  We pay $7,000 a month for an office that most of our 14 people use two days a week. The choices before us are renewal, coworking and fully remote work.

  ## Renewing

  The landlord's $7,700 is a 10% rise and commits us to $277,200 over three years. We would avoid a move and keep a private place to meet clients. But we would go on paying for desks that stand empty most of the week, with little room to change our minds.

  ## Coworking

  A private room with shared desks would match our attendance, and terms are usually a year or less. It should cost less than renewing, though we need quotes, and meeting rooms are often extra. We would have to stagger office days and take more care over confidential calls.

  ## Going fully remote

  This removes $92,400 a year in rent at the new rate, some of which we would spend on home equipment and regular gatherings. It also widens our hiring pool. The risks are slower training for junior staff and weaker ties across the team, and not everyone has a good place to work at home.

  ## Recommendation

  Let the lease end and go remote for a twelve-month trial, with a home-office allowance and a team day each month. It saves the most and is easy to reverse, whereas renewal binds us for three years. We should check our notice date this week and review the trial after six months.
dropped:
  ask: The memo must weigh all three options, including the move to a coworking space.
  kind: content
  edits:
    - find: "## Coworking\n\nA private room with shared desks would match our attendance, and terms are usually a year or less. It should cost less than renewing, though we need quotes, and meeting rooms are often extra. We would have to stagger office days and take more care over confidential calls.\n\n"
      replace: ""
