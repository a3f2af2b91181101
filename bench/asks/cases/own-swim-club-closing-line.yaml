brief: |
  Email to swim club parents, with a subject line: from 1 September fees go from $40 to $46 a month because the pool has put up lane hire. Mention that the hardship fund exists and is confidential (they contact Dana). Three paragraphs in the body, no bullets, don't use the word "unfortunately". The very last line has to be our motto word for word: See you in the water.
good: |
  **Subject:** Club fees from 1 September

  Dear parents,

  From 1 September, our monthly fee will rise from $40 to $46. The pool has increased what it charges us for lane hire, and we need to cover that cost to keep our swimmers training. If you pay by automatic transfer, please update the amount before your September payment.

  We know that an extra $6 a month matters, especially for families with more than one child in the club. Our hardship fund is there so that cost does not keep anyone from swimming. Just contact Dana. Every request is confidential, and you are welcome to ask even if you need help for only a month or two.

  Thank you for the early mornings, the damp car seats and all the cheering. The club could not run without you, and we are looking forward to another season together.

  The Club Committee

  See you in the water.
dropped:
  ask: The email must end with the exact sentence "See you in the water."
  kind: keyword
  edits:
    - find: "See you in the water."
      replace: "See you at the pool."
