source: length.jsonl
good: |
  <<The Stories Behind America's Headlines>>

  Anyone trying to keep up with the news in the United States will have noticed that the cost of living still runs beneath almost every other story, because even when the monthly inflation figures improve, families continue to face grocery bills, rents, insurance premiums and mortgage payments far above those they remember from a few years ago, and so each meeting of the Federal Reserve is watched as closely at kitchen tables as it is on Wall Street.

  In Washington, meanwhile, the arguments over tariffs, immigration enforcement, health care costs and federal spending have merged into a much larger dispute about how far a president may go without the agreement of Congress, which means that judges are repeatedly being asked to settle questions that lawmakers have left open, while governors, employers and universities try to make plans around rules that can change between one court hearing and the next.

  Away from the capital, the race to build artificial intelligence has become a local story as well as a financial one, with enormous data centers bringing construction work and tax revenue to some communities while raising hard questions about electricity prices and water supplies, and with teachers, artists, programmers and office workers all wondering how much of their daily work will look the same by the end of the decade.

  What ties these stories together is a widespread feeling that decisions made far away are arriving ever faster on the doorstep, so as the details shift from day to day, it is worth reading past the alerts on your phone, supporting the local reporters who attend the meetings that nobody else does, and asking of every dramatic announcement what has actually changed, who will pay for it and when.
dropped:
  ask: The post must have fewer than five sentences.
  kind: structure
  edits:
    - find: ", and so"
      replace: ". As a result,"
    - find: ", which means that"
      replace: ". This means that"
