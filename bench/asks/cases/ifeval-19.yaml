source: length.jsonl
good: |
  # A Riddle for Your Next Stand-Up: Who Am I?

  Your build is running, your pull request is unreviewed, and you have at least nine minutes to kill. Here is a puzzle for those who get paid to argue with computers. A colleague of yours has agreed to speak anonymously. Name the culprit before the final clue and you may call yourself senior.

  ## The first clue

  You hired me on a Friday when the dashboard had turned red.\
  "It's only temporary," were the very words you said.\
  Now seven years have come and gone, the founders have moved on,\
  And nobody can start the app whenever I am gone.

  I was never in the design document. I arrived in a commit called "quick fix" and now have my own on-call rotation. Architects draw me as a very small box, which I find hurtful, given that I am holding up all the other boxes.

  ## The second clue

  I answer in a microsecond, confident and bright.\
  You asked me to be speedy, and you never mentioned right.\
  I never tell a falsehood, I would like that understood:\
  The price I gave your customer was, last October, good.

  In this respect I resemble your most distinguished engineer. I learned something once, at great expense, and I intend to keep repeating it until somebody has me removed from the building.

  ## The third clue

  I live inside your processor, your browser and your disk.\
  I lurk along the network's edge, an undocumented risk.\
  My landlord is a tyrant, and my lease is rather brief:\
  He throws out the least popular, without a trace of grief.

  My family lives on three levels. The smallest sibling is the quickest, the largest has to share with the neighbors, and all of us consider main memory to be a long weekend trip. We do not discuss the cousin who works in DNS. He takes up to forty-eight hours to accept any news.

  ## The fourth clue

  You love it when you hit me, and you grumble when you miss.\
  Human Resources has some questions regarding all of this.\
  I'm useless in the morning till you've warmed me for a while,\
  And if I nap, a thundering herd comes charging down the aisle.

  The database believes that it is handling your traffic beautifully. It has been telling everyone so at conferences. I took four seconds off last spring, and it had to be revived by three engineers and a vice president.

  ## The fifth clue

  You fixed the bug at ten o'clock and shipped it out by noon.\
  The client says it's broken still. You'll be in tears quite soon.\
  You've read the diff, you've checked the logs, you've doubted your career,\
  Then someone says, "Try incognito." Whoops. Hello. I'm here.

  By then you will have added fourteen print statements, blamed the compiler and looked up the price of a small goat farm. I will have watched the entire performance while lovingly serving yesterday's JavaScript.

  ## The sixth clue

  They say that in your discipline two things alone are hard,\
  And one is naming variables (your "temp2" left me scarred).\
  The other one is telling me it's time that I let go.\
  You'll send a polite message, and my replicas won't know.

  Whole careers have been devoted to making me forget things at the right moment. There are papers, protocols and formal proofs. Your team studied them all, held a two-day workshop, and settled on restarting me every night at three. The script that does this is owned by an intern who left years ago.

  ## The answer

  I sound like money, but I only ever add to your cloud bill. Who am I?

  Make your guess before you read on. No, it is not your product manager.

  I am **the cache**. If you got it immediately, you have probably seen this question before and stored the result. Please check that it has not expired.
dropped:
  ask: The post must take the form of a riddle.
  kind: structure
  edits:
    - find: "A Riddle for Your Next Stand-Up: Who Am I?"
      replace: "Confessions of Your Cache"
    - find: "Your build is running, your pull request is unreviewed, and you have at least nine minutes to kill. Here is a puzzle for those who get paid to argue with computers. A colleague of yours has agreed to speak anonymously. Name the culprit before the final clue and you may call yourself senior."
      replace: "Your build is running, your pull request is unreviewed, and you have at least nine minutes to kill. Spend them with the cache, the hardest-working and least trusted component in your stack. After years of being blamed in postmortems, it has agreed to tell its side of the story, partly in verse."
    - find: "The first clue"
      replace: "How I got hired"
    - find: "The second clue"
      replace: "My relationship with the truth"
    - find: "The third clue"
      replace: "My living arrangements"
    - find: "The fourth clue"
      replace: "My working habits"
    - find: "The fifth clue"
      replace: "My part in your bugs"
    - find: "The sixth clue"
      replace: "My reputation"
    - find: "The answer"
      replace: "In closing"
    - find: "I sound like money, but I only ever add to your cloud bill. Who am I?\n\nMake your guess before you read on. No, it is not your product manager.\n\nI am **the cache**. If you got it immediately, you have probably seen this question before and stored the result. Please check that it has not expired."
      replace: "So be kind to your cache. I may add to your cloud bill, but I have never once asked for a promotion.\n\nGive me sensible keys, an honest expiry time and a little monitoring. And if you feel that you have read this post before, you are probably right. Please refresh the page."
