# Model-labelled, with invented sources. Written while the checks were being tuned, so its score proves little.
- address: query:7a000001
  title: Computed from theatre.xlsx
  text: |
    | production | performances | tickets | box_office | capacity_pct | avg_price |
    | Hamlet | 42 | 19850 | 754300 | 78.8 | 38 |
    | Winter Pantomime | 68 | 38760 | 1124000 | 95 | 29 |
    | Cabaret | 55 | 28400 | 1306400 | 86.1 | 46 |
    | New Writing Season | 24 | 6190 | 111400 | 43 | 18 |
  figures:
    - Cabaret grossed {£1.31 million|£1.12 million}, edging out the pantomime.
    - The panto sold {38,760|37,860} tickets and played to 95% of capacity.
    - Hamlet ran for {42|55} performances.
    - Houses were only {43%|78.8%} full for the new writing season.
    - Average prices stretched from £18 for new writing to {£46|£38} for Cabaret.
    - Hamlet's {£754,300|£111,400} puts it third, behind Cabaret and the pantomime.
    - The musical filled {86%|68%} of its seats.
    - Some {6,200|7,200} people saw a new play, paying £18 each.
    - Cabaret sold fewer tickets than the pantomime, {28,400|24,800} against 38,760.
    - A seat at Hamlet cost {£38|£29} on average.
- address: query:7a000002
  title: Computed from recycling.csv
  text: |
    | district | tonnes_2024 | tonnes_2025 | change_pct | recycled_pct | cost_per_household |
    | Ashby | 21400 | 20100 | -6.1 | 52.7 | 118 |
    | Brookfield | 34750 | 36200 | 4.2 | 38.4 | 141 |
    | Castleton | 15300 | 14850 | -2.9 | 61.5 | 104 |
  figures:
    - Castleton recycles {61.5%|52.7%} of its waste, the best of the three.
    - Brookfield's waste grew {4.2%|2.9%} to 36,200 tonnes.
    - Ashby reduced its tonnage by {6.1%|4.2%}, from 21,400 to 20,100.
    - Collections cost each Brookfield household {£141|£118}, £104 being the figure in Castleton.
    - In 2025 Castleton produced {14,850|15,300} tonnes.
    - The lowest recycling rate, {38.4%|34.8%}, belongs to Brookfield.
    - Ashby sits in the middle at {52.7%|61.5%}.
    - Unlike its neighbours, Brookfield threw away more in 2025 ({36,200|34,750} tonnes).
    - Ashby and Castleton pay {£118 and £104|£104 and £118} per home.
- address: query:7a000003
  title: Computed from app.csv
  text: |
    | quarter | platform | installs | paying_users | revenue_usd |
    | Q1 | iOS | 84200 | 6310 | 378600 |
    | Q1 | Android | 131500 | 4120 | 206000 |
    | Q2 | iOS | 92700 | 7480 | 456300 |
    | Q2 | Android | 158900 | 4890 | 239600 |
  figures:
    - Android installs climbed from 131,500 to {158,900|92,700} in Q2.
    - In the first quarter iOS earned {$378,600|$456,300}.
    - iPhone owners spent {$456,300|$465,300} in Q2, nearly double Android's $239,600.
    - Android had {4,890|4,120} paying users in the second quarter.
    - Q2 brought {92,700|158,900} iOS installs.
    - Despite its reach, Android made only {$206,000|$260,000} in Q1.
    - Subscribers on iOS numbered {7,480|7,840} by mid-year, up from 6,310.
- address: query:7a000004
  title: Computed from 分行.xlsx
  text: |
    | 分行 | 存款_亿元 | 贷款_亿元 | 不良率 | 网点数 | 利润增速 |
    | 杭州 | 1286 | 1042 | 0.82 | 74 | 9.6 |
    | 宁波 | 935 | 868 | 1.05 | 52 | 6.3 |
    | 温州 | 512 | 476 | 1.94 | 41 | -3.2 |
  figures:
    - 杭州分行存款余额{1286亿元|935亿元}，稳居第一。
    - 温州的不良率达{1.94%|1.05%}，是杭州的两倍多。
    - 宁波发放贷款{868亿元|935亿元}，规模仅次于杭州。
    - 只有温州利润下滑，降幅{3.2%|6.3%}。
    - 杭州有{74|52}个网点，宁波52个，温州41个。
    - 不良率最低为{0.82%|0.28%}，最高为1.94%。
    - 宁波利润增长{6.3%|9.6%}，慢于杭州的9.6%。
    - 省会的贷款也已突破千亿，达{1042亿元|1402亿元}。
- address: https://ocean.example/reef-survey
  title: Reef survey
  text: |
    Divers surveyed 124 reefs between August and May. Hard coral cover fell to 27% from 35%, the sharpest drop in 39 years of monitoring. Water temperatures stayed 1.8 degrees above normal for eleven weeks. Starfish outbreaks were found on 16 reefs.

    Tourism on the reef supports 58,000 jobs and earns $5.7 billion a year. The government has pledged $420 million to improve water quality.
  figures:
    - Coral now covers {27%|17%} of the surveyed area.
    - The team visited {124|142} reefs.
    - Starfish are attacking {16|124} reefs.
    - The sea was {1.8|2.8} degrees warmer than usual.
    - About {58,000|85,000} people owe their jobs to reef tourism.
    - Ministers promised {$420 million|$5.7 billion} for cleaner water.
    - Records go back {39|29} years.
