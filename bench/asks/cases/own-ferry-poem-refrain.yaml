brief: |
  Our island's old ferry, the Morven, is being retired and I'd like a poem to read on the pier. Five stanzas of four lines, rhyming, and each stanza should end on the refrain "And the Morven brought us home." Mention the school run and the winter gales. Title it.
good: |
  # Last Crossing

  She was never built for beauty, with her rust and dented rail,\
  And her tea was like the harbour, and her buns were mostly stale,\
  But we'd see her round the headland with her collar made of foam,\
  And the Morven brought us home.

  On the school run every morning we did homework on our knees,\
  With our sums all sliding sideways at the pleasure of the seas,\
  Then at four we'd tumble back aboard, past help of brush or comb,\
  And the Morven brought us home.

  When the winter gales came howling and the sound was white with spray,\
  And the lamps along the island seemed a hundred miles away,\
  She would set her stubborn shoulder under heaven's blackened dome,\
  And the Morven brought us home.

  She has carried brides and babies, she has carried sheep and coal,\
  She has borne our dead back gently, with a slow and quiet roll,\
  To be laid beside their people in the island's sandy loam,\
  And the Morven brought us home.

  So let go her ropes, and thank her, as the evening tide runs low,\
  And we'll tell our children's children, who will never see her go,\
  That the world was wide before us, and we all were free to roam,\
  And the Morven brought us home.
dropped:
  ask: Every stanza must end with the refrain.
  kind: structure
  edits:
    - find: "To be laid beside their people in the island's sandy loam,\\\nAnd the Morven brought us home."
      replace: "To be laid beside their people in the island's sandy loam,\\\nWhere the gulls and curlews roam."
