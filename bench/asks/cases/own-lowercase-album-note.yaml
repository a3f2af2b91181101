brief: |
  need a note for our mailing list announcing the new album, low tide radio, out 9 may. all lowercase, that's our thing, names too. say we recorded it in a boathouse in cornwall, that there's 300 copies on vinyl, and that the launch gig is in bristol on 16 may. italicise at least two phrases for emphasis. don't beg people to pre-order. 120-180 words
good: |
  hello, you lot.

  we've been quiet for a while, and here is the reason: we made a record. it's called low tide radio, and it comes out on 9 may.

  we recorded it in a boathouse in cornwall, with blankets over the doors and the microphones as far from the damp as we could get them. if you listen closely you can hear the water underneath the songs. we tried to get rid of it at first, and then decided it was *the best player in the band*.

  there will be 300 copies on vinyl, for those of you who like music you can drop on your foot.

  a week later, on 16 may, we're playing the launch gig in bristol. it'll be the first time these songs have been *out in a room with other people*, and we're a little nervous on their behalf.

  thanks for waiting for us. see you by the speakers.
dropped:
  ask: The whole note must be in lowercase, names included.
  kind: style
  edits:
    - find: "cornwall"
      replace: "Cornwall"
    - find: "16 may, we're playing the launch gig in bristol"
      replace: "16 May, we're playing the launch gig in Bristol"
