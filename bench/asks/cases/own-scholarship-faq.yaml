brief: |
  Write an FAQ for high school seniors about the 500-word essay in our Rotary scholarship application. Exactly six questions, each as a heading. Facts: topic is a time you helped your community, due February 1, upload as PDF, we allow 10% over, and teachers may proofread but not rewrite. Speak to the student as "you", and keep the FAQ itself below 280 words.
good: |
  # Your Scholarship Essay: FAQ

  ## What should I write about?

  Tell us about a time you helped your community. It does not have to be a big project. One small story, with what you did and what you learned, usually says more than a list of achievements.

  ## How long should it be?

  Aim for 500 words. You may go up to 10% over, so 550 is the most you can submit.

  ## When is it due?

  Your essay is due February 1. Try to finish a few days early, so that a computer problem cannot cost you your chance.

  ## How do I send it in?

  Save your essay as a PDF and upload it with your application. Open the file first to check that it is your final version.

  ## Can someone help me?

  Yes. A teacher may proofread your essay and point out mistakes, but may not rewrite it. The ideas and the wording must be yours.

  ## What if I don't know how to start?

  Picture one moment from the experience and describe it as you would to a friend. Write the whole draft before you worry about the opening line, then read it aloud and cut anything that does not sound like you.
dropped:
  ask: The FAQ must have exactly six questions.
  kind: structure
  edits:
    - find: "## How do I send it in?\n\nSave your essay"
      replace: "Save your essay"
