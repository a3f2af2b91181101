# Model-labelled, with invented sources. The checks were tuned on this set, so its score proves little.
- address: query:5a000001
  title: Computed from gyms.xlsx
  text: |
    | club | members_2024 | members_2025 | change_pct | monthly_fee | visits_per_member | churn_pct |
    | City Centre | 3840 | 4215 | 9.8 | 54 | 7.2 | 31.5 |
    | Westfield | 2610 | 2480 | -5 | 39 | 5.6 | 42.8 |
    | University | 1925 | 2350 | 22.1 | 24 | 8.9 | 55.3 |
    | Marina | 1180 | 1265 | 7.2 | 79 | 6.4 | 18.6 |
  figures:
    - City Centre ended 2025 with {4,215|3,840} members, comfortably the most of any club.
    - Membership at the University club shot up {22.1%|9.8%}.
    - Westfield is the worry, having slipped from 2,610 members to {2,480|2,350}.
    - Marina charges the most, {£79|£54} a month, and still loses only 18.6% of its members each year.
    - Students come {8.9|9.8} times a month, more often than anyone at Marina.
    - Churn varies enormously, from {18.6%|31.5%} at Marina to 55.3% at the University.
    - Westfield's churn of {42.8%|31.5%} is second only to the University's.
    - For {£39|£24} a month, Westfield members make 5.6 visits.
    - City Centre and Marina grew more modestly, by 9.8% and {7.2%|2.7%}.
    - The University club had {1,925|2,350} members in 2024.
    - Our premium site has just {1,265|1,625} members.
    - Fees start at {£24|£29} and go up to £79.
- address: query:5a000002
  title: Computed from exports.csv
  text: |
    | market | value_m_usd | share_pct | yoy_pct | cases |
    | United States | 148.6 | 34.2 | -6.5 | 2140000 |
    | United Kingdom | 97.3 | 22.4 | 3.1 | 1865000 |
    | Japan | 71.9 | 16.5 | 11.8 | 742000 |
    | South Korea | 38.4 | 8.8 | 27.4 | 455000 |
    | Other | 78.5 | 18.1 | 1.9 | 1310000 |
  figures:
    - The US is still our top market, worth {$148.6 million|$184.6 million}, despite a 6.5% fall.
    - Britain bought {$97.3 million|$93.7 million} of wine, well ahead of Japan.
    - Korea is growing fastest, at {27.4%|11.8%} a year.
    - Japan accounts for {16.5%|11.8%} of exports by value.
    - We shipped {742,000|455,000} cases to Japan and 455,000 to South Korea.
    - Sales to the United Kingdom inched up {3.1%|1.9%}.
    - Roughly a third of exports ({34%|43%}) go to the United States.
    - All remaining countries together took {$78.5 million|$87.5 million}, slightly more than Japan.
    - Japan, up 11.8% at {$71.9 million|$38.4 million}, is catching up with the UK.
    - American demand weakened by {6.5%|5.6%} while Japan's strengthened.
- address: query:5a000003
  title: Computed from incidents.csv
  text: |
    | month | incidents | critical | mean_minutes_to_fix | uptime_pct |
    | 2025-09 | 46 | 12 | 84 | 99.71 |
    | 2025-10 | 58 | 17 | 112 | 99.42 |
    | 2025-11 | 37 | 11 | 69 | 99.88 |
    | 2025-12 | 29 | 14 | 53 | 99.93 |
  figures:
    - October was the worst month, with {58|46} incidents, 17 of them critical.
    - By December the count had halved to {29|37}.
    - Repairs took {112|84} minutes on average in October but only 53 in December.
    - Uptime bottomed out at {99.42%|99.71%} in October.
    - Since October things have improved, and the latest month saw {29|26} incidents.
    - November had {37|46} incidents, down from 58.
    - There were {12|17} critical incidents in September.
    - The October outage is behind us, and availability is back at {99.93%|99.39%}.
    - In November we needed {69|53} minutes to restore service.
- address: attachment:grants.xlsx
  title: grants.xlsx
  parts:
    Awards!A1:E8: |
      Grants awarded, in thousands of euros
      | Programme | Region | Applications | Awards | Amount |
      | Arts | North | 214 | 58 | 1740 |
      | Arts | South | 167 | 41 | 1180 |
      | Sport | North | 132 | 64 | 960 |
      | Sport | South | 189 | 77 | 1325 |
      | Heritage | North | 73 | 19 | 2260 |
      | Total |  | 775 | 259 | 7465 |
  figures:
    - Heritage projects received the most money, {€2.26 million|€1.74 million}, spread over only 19 awards.
    - Arts groups in the North sent in {214|167} applications, of which 58 succeeded.
    - The South won {77|64} sport grants to the North's 64.
    - Altogether we gave out {€7.5 million|€5.7 million} in 259 grants.
    - Southern arts bodies were awarded {€1.18 million|€1.74 million}.
    - Sport in the North got {€960,000|€690,000}, the smallest sum.
    - Of {775|757} bids, about a third were funded.
    - Only {41|58} arts awards went to the South.
    - Heritage attracted {73|132} applications, all from the North.
- address: query:5a000004
  title: Computed from loans.xlsx
  text: |
    | loans | total_lent | avg_loan | largest_loan | default_rate_pct | avg_interest_pct | avg_term_months |
    | 1846 | 23444200 | 12700 | 85000 | 3.8 | 8.9 | 44 |
  figures:
    - The fund has made {1,846|1,486} loans totalling £23.4 million.
    - A typical borrower takes {£12,700|£17,200} over 44 months.
    - No single loan exceeds {£85,000|£58,000}.
    - Borrowers pay {8.9%|3.8%} interest on average.
    - Just {3.8%|4.8%} of loans have gone bad.
    - Interest of 8.9% comfortably covers a default rate of {3.8%|8.9%}.
    - The average loan is {£12,700|£85,000}.
- address: query:5a000005
  title: Computed from 车型.xlsx
  text: |
    | 车型 | 销量_2024 | 销量_2025 | 同比 | 均价_万元 | 毛利率 |
    | 轿车 | 186500 | 172300 | -7.6 | 14.8 | 12.4 |
    | SUV | 243800 | 298600 | 22.5 | 21.3 | 19.7 |
    | MPV | 31200 | 46900 | 50.3 | 33.6 | 24.1 |
    | 皮卡 | 18700 | 19400 | 3.7 | 12.2 | 15.8 |
  figures:
    - SUV是绝对主力，2025年售出{29.86万|24.38万}辆。
    - 轿车销量下滑{7.6%|3.7%}，至17.23万辆。
    - MPV基数虽小，增速却高达{50.3%|22.5%}。
    - 毛利率从轿车的12.4%到MPV的{24.1%|19.7%}不等。
    - 皮卡均价{12.2万元|14.8万元}，是最便宜的车型。
    - 紧跟在MPV后面的是SUV，毛利率为{19.7%|17.9%}。
    - 2024年轿车还能卖{18.65万|17.23万}辆。
    - 皮卡销量基本持平，约{1.9万|2.9万}辆。
    - 商务车每辆平均卖到{33.6万元|36.3万元}，远超SUV。
    - SUV与MPV分别增长{22.5%和50.3%|50.3%和22.5%}。
- address: query:5a000006
  title: Computed from 空气.csv
  text: |
    | 城市 | 年份 | 优良天数 | PM25浓度 | 重污染天数 |
    | 石门 | 2023 | 238 | 46 | 17 |
    | 石门 | 2025 | 271 | 38 | 11 |
    | 江州 | 2023 | 305 | 31 | 14 |
    | 江州 | 2025 | 322 | 26 | 12 |
  figures:
    - 石门的优良天数两年间从238天增加到{271|305}天。
    - 江州空气更好，2025年有{322|305}天达到优良。
    - 2023年石门出现重污染{17|14}天。
    - 2025年两市细颗粒物浓度分别为38和{26|29}微克。
    - 即便到了2025年，石门仍未达到江州2023年{305|350}天的水平。
    - 江州的细颗粒物浓度已降至{26|38}微克每立方米。
- address: attachment:library-report.pdf
  title: library-report.pdf
  parts:
    page=1: |
      # The year in brief

      Our libraries lent 2.84 million items in 2025, 4% more than in 2024. Digital loans grew by 23% and now make up 31% of the total. We ran 3,600 events, attended by 88,000 people. Volunteers gave 41,500 hours.

      | Branch | Visits | Loans | Opening hours a week |
      | Central | 612000 | 934000 | 63 |
      | Eastgate | 208000 | 377000 | 45 |
      | Millbrook | 145000 | 296000 | 38 |

      The service cost £9.7 million, or £18.20 per resident. "The Central roof leaked on 27 days," the chief librarian noted.
  figures:
    - Borrowing rose 4% to {2.84 million|2.48 million} items.
    - E-books and other digital loans are {31%|23%} of all lending.
    - Central welcomed {612,000|208,000} visitors.
    - Millbrook opens for only {38|45} hours a week, against Central's 63.
    - Eastgate issued {377,000|296,000} loans.
    - Events drew {88,000|41,500} people.
    - Each resident pays {£18.20|£12.80} for the service.
    - Unpaid helpers put in {41,500|45,100} hours.
    - Running the libraries took {£9.7 million|£7.9 million}.
- address: https://space.example/probe-returns
  title: Asteroid sample comes home
  text: |
    The capsule landed in the desert on Sunday after a journey of 6.2 billion kilometres. It carried 122 grams of rock, twice the 60 grams that the mission had promised. The probe was launched in 2016 and spent 505 days mapping the asteroid, which is 490 metres wide.

    Carbon makes up 4.7% of the sample by weight. About 70% of the material will be stored for future scientists, and the rest shared among 233 researchers. The mission cost $1.16 billion.
  figures:
    - The haul weighed {122|212} grams.
    - Planners had aimed for {60|90} grams.
    - The spacecraft travelled {6.2 billion|2.6 billion} km in all.
    - It surveyed its target for {505|233} days.
    - The rock is {4.7%|70%} carbon.
    - Some {70%|30%} is being set aside for later generations.
    - A total of {233|505} scientists will get a piece.
    - The bill came to {$1.16 billion|$1.61 billion}.
    - The asteroid measures {490|122} metres across.
