brief: |
  Our conference caps abstracts at 100 words and the grad students are struggling. Could you do a tip sheet, 180 to 240 words, with exactly five bullet points, each starting with a bolded phrase? Show a before-and-after of one bloated sentence being trimmed. Remind them it's due 3 October. Friendly, not preachy.
good: |
  # Fitting Your Research into 100 Words

  Squeezing two years of work into one paragraph is hard for everyone, including your supervisor. The good news is that an abstract only has to make someone want to hear your talk. Here is what tends to help.

  - **Start with your finding.** Write down the one thing you want people to remember, then build around it.
  - **Give each sentence a job.** One each for the problem, the method, the result and why it matters will get you most of the way.
  - **Go light on background.** Your audience knows the field is important, and the literature review can wait for the slides.
  - **Let verbs do the work.** Before: "An investigation was carried out into the effects that temperature has on the growth of seedlings." After: "We tested how temperature affects seedling growth."
  - **Borrow a fresh reader.** Ask a friend from another lab what they think you found. If they get it right, you are nearly done. If they look puzzled, you know which sentence to fix.

  Write long first and cut afterwards; it is much less painful than counting as you go. Abstracts are due on **3 October**, and we are looking forward to reading yours.
dropped:
  ask: The tip sheet must include a before-and-after example of a sentence.
  kind: content
  edits:
    - find: 'Before: "An investigation was carried out into the effects that temperature has on the growth of seedlings." After: "We tested how temperature affects seedling growth."'
      replace: "Bloated sentences often hide their action inside long nouns and passive phrases. Compare your draft before and after trimming those, and you will be surprised at the room you have gained."
