source: length.jsonl
good: |
  For Jordan Peterson, myths are *maps of meaning*: stories that distill generations of experience into guidance on how to live. Drawing on Carl Jung, he reads ancient and biblical tales as expressions of enduring psychological patterns.

  His central theme is *the tension between order and chaos*. The hero willingly confronts the unknown and returns to renew society, offering a model of personal responsibility.

  Critics argue that this approach flattens cultural differences and treats tradition as nature. Admirers find that it makes old stories useful again. Either way, mythology is the foundation of his thought.
dropped:
  ask: At least two sections must be highlighted with Markdown.
  kind: format
  edits:
    - find: "*the tension between order and chaos*"
      replace: "the tension between order and chaos"
