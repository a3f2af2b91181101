source: length.jsonl
good: |
  # Meet Glimmer. Your best moments, out in the open.

  That sunset in Lisbon. Her first wobbly bike ride. The dog in the birthday hat. They deserve better than the bottom of your feed.

  Glimmer is the digital photo frame that links to your Instagram, Facebook and other social accounts, then brings your pictures to life at home.

  - **Post it, see it.** New photos appear automatically.
  - **You choose what shows.** Pick whole albums or only your favorites.
  - **Lovely in any light.** The crisp display adjusts to your room.
  - **Ready in minutes.** Easy enough for everyone in the family.

  Put one on your mantel. Send another to Grandma.

  **Order your Glimmer today, and give your memories a place to live.**
dropped:
  ask: The ad must present the frame as connecting to the buyer's social media accounts.
  kind: content
  edits:
    - find: "your feed"
      replace: "a drawer"
    - find: "links to your Instagram, Facebook and other social accounts, then brings your pictures to life at home"
      replace: "turns your favorite pictures into a beautiful, ever-changing gallery at home"
    - find: "**Post it, see it.** New photos appear automatically."
      replace: "**Plug in, sit back.** Slide in a memory card and the show begins."
