source: length.jsonl
good: |
  # Bad Habits That Hold Back Your English Reading

  Many learners read every day and still feel slow. Often the cause is a habit that was useful at the beginning and has since become an obstacle.

  **Looking up every new word.** Constant trips to the dictionary break your concentration, and by the end of the paragraph you have forgotten how it began. Guess from the context first. Look up a word only if it keeps returning or blocks the main idea.

  **Translating in your head.** Turning each sentence into your first language doubles the work and hides the natural patterns of English. Choose easier texts and try to picture the meaning directly.

  **Reading one word at a time.** English carries meaning in phrases, such as "on the other hand" or "as soon as possible". If your eyes stop on every word, you lose those connections. Practice taking in small groups of words together.

  **Going back too often.** Nervous readers reread lines that they have already understood. This destroys both speed and confidence. Keep going to the end of the paragraph, where the writer often makes things clear.

  **Reading without a purpose.** A timetable, a novel and a contract need different kinds of attention. If you treat them alike, you waste effort and remember little. Look at the title and headings first, decide what you want to learn, and summarize it afterwards.

  You do not need to change everything at once. Pick the habit that sounds most like you and work on it for fifteen minutes a day, using something you enjoy. Within a few weeks, reading should feel less like an examination and more like a conversation.
dropped:
  ask: At least five bad reading habits must be introduced.
  kind: content
  edits:
    - find: "**Going back too often.** Nervous readers reread lines that they have already understood. This destroys both speed and confidence. Keep going to the end of the paragraph, where the writer often makes things clear.\n\n"
      replace: ""
