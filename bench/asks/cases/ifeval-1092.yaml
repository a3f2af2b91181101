source: length.jsonl
good: |
  # Seven Days in Japan

  I arrived in Tokyo with a color-coded itinerary and abandoned it by lunchtime. The culprit was a six-seat ramen shop in Shinjuku, where the cook drew me a map of his favorite streets on a napkin. I followed it for two days, through lantern-lit alleys, secondhand record shops and one very small shrine.

  Then came the bullet train to Kyoto. Mount Fuji slid past the window just as I opened my lunch box, and the whole carriage went quiet. The next morning I climbed through the red gates of Fushimi Inari at dawn, with only a cat for company.

  I finished in Osaka, burning my tongue on octopus dumplings beside the Dotonbori canal. When I left my scarf at the stall, the owner chased me for two blocks to return it.

  If you go, carry some cash, wear shoes that slip off easily and get up early for the famous sights. Above all, leave a day empty. I went for the temples, but the napkin is the souvenir I framed.
dropped:
  ask: The post must have fewer than 300 words.
  kind: length
  edits:
    - find: "Then came the bullet train to Kyoto."
      replace: "On my third morning I took the mountain railway up to Hakone, where I stayed in a wooden inn with paper screens and a hot spring in the garden. Dinner arrived in eleven tiny courses, of which I could identify four. Afterwards I sat in the steaming water, listening to rain on the cedars, and realized that I had not looked at my phone since breakfast. The innkeeper sent me off the next day with two rice balls and a bow so deep that I was still trying to return it from the bus.\n\nThen came the bullet train to Kyoto."
    - find: "I finished in Osaka,"
      replace: "Nara made an easy afternoon trip. The deer in the park have learned to bow for crackers, and they have also learned to mug anyone who is slow to hand them over. I escaped into Todai-ji, where the great bronze Buddha made even the school parties whisper. On the way back I bought a warm green rice cake and ate it well out of their sight.\n\nI finished in Osaka,"
