brief: |
  For our writing group's newsletter: an essay of about 300 words on why six-word stories work. Give it a title. Include two examples of your own making, leave out the baby shoes one (everybody's heard it), and somewhere in there give readers an exercise to try before next meeting.
good: |
  # The Story in the Gap

  A six-word story is too small to hold a plot. What it can hold is evidence that a plot has happened, and readers, who are natural detectives, will do the rest.

  Consider this one: "Widower still orders two coffees, apologizes." Nobody has described a marriage, yet we can see forty years of mornings at the same counter. We supply the wife, the funeral and the young server who does not know where to look. Because we built those things ourselves, we believe them.

  That is the first secret of the form: it trusts us. The second is the turn. Most good miniatures lead us one way and then, near the end, shift the floor. "Finally reached Mars. Found Dad's initials." The first half is a triumph, and the second is a family mystery. Reverse the order and the surprise leaks away, although every word is still there.

  The third secret is the particular object. Grief and ambition are too large to get through so narrow a door, but a coffee cup slips in easily and brings them along behind it. There is no room for an adjective that merely decorates, or for the closing sentence in which an anxious author explains what it all meant.

  Try it before we next meet. Choose an object in your kitchen and write a paragraph about the worst day it ever witnessed. Cut that to twelve words, then to six, putting the surprise last. Bring all three versions.

  Those of us who write at greater length can take comfort from all this. Our readers are cleverer than we fear, and they are happiest when we leave them something to do.
dropped:
  ask: The essay must give the reader an exercise to try.
  kind: content
  edits:
    - find: "Try it before we next meet. Choose an object in your kitchen and write a paragraph about the worst day it ever witnessed. Cut that to twelve words, then to six, putting the surprise last. Bring all three versions."
      replace: "Perhaps that is why the form has lasted. It looks like a party trick, yet it runs on the same machinery as the longest novel, with the casing removed so that every moving part is on show."
