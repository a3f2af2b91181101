source: length.jsonl
good: |
  # Stay in the Central Business District, and Stop Dithering!

  Oh, for crying out loud, [your name]! You have an entire bay to enjoy and you are sitting there agonizing over a map? Stay in the **Central Business District**, as close to Waterfront Road as you can afford. There! Was that so hard?

  You want reasons? Of course you do. Fine!

  First, you can WALK. The boardwalk, the restaurants and Harbor Point mall are all in the same part of the zone. Do you know what happens to people who book some remote villa because the photographs looked peaceful? They spend the whole holiday waiting for a taxi and complaining that they are hungry. I am sick of hearing about it! The Freeport is enormous, and transport does not appear by magic just because you fancy a plate of noodles.

  Second, Olongapo is right across the bridge, with its bus terminal, its markets and its cheaper meals. You get off the bus from [departure city], you take a short ride, you drop your bags. Why would you make it any more complicated than that? WHY?

  Third, the climatic conditions, which I just know you have not bothered to check. It is the tropics! From about June to October the monsoon hurls down rain by the bucket, and typhoons do not care about your reservation. April and May are roasting. When the weather turns on you, you will want air conditioning and dinner within five minutes of your room. If you have any sense, set [travel dates] between December and February, the one stretch of climatic mercy on the calendar.

  And do not start with "But what about Cubi?" Yes, it is quieter. Yes, there is forest, and there are monkeys, and they will steal your snacks, and you will deserve it. Binictican? Lovely houses, if you have a car and a family of nine. Ilanin Forest? Go for the day, see the beaches and come back like a reasonable person. None of them beats the center for a first visit, and it makes my blood boil that I have to spell it out.

  So here is what you are going to do. Call [hotel name] today. Ask for a room facing the bay, confirm that breakfast is included and refuse to pay more than [nightly budget]. Arrange your day trips at the front desk. Pack sunscreen, insect repellent and an umbrella, because I will not listen to one word of whining about sunburn.

  Then go outside, watch the sun go down behind the mountains and admit that I was right. Central Business District. BOOK IT!
dropped:
  ask: Three or more bracketed placeholders are required.
  kind: format
  edits:
    - find: "[departure city]"
      replace: "Manila"
    - find: "[travel dates]"
      replace: "your trip"
    - find: "[nightly budget]"
      replace: "you planned"
