# Model-labelled, with invented sources. The checks were tuned on this set, so its score proves little.
- address: query:6a000001
  title: Computed from stores.xlsx
  text: |
    | store | sales_2024 | sales_2025 | growth_pct | staff | floor_sqm | margin_pct |
    | High Street | 2840000 | 2695000 | -5.1 | 31 | 620 | 11.3 |
    | Retail Park | 3910000 | 4480000 | 14.6 | 38 | 1450 | 16.8 |
    | Station | 1260000 | 1525000 | 21 | 14 | 180 | 19.4 |
    | Outlet | 1730000 | 1795000 | 3.8 | 17 | 540 | 6.2 |
  figures:
    - The Retail Park store sold {£4.48 million|£3.91 million} of goods in 2025, more than any other.
    - Tiny as it is, the Station shop grew {21%|14.6%}.
    - High Street sales dipped to {£2.7 million|£1.8 million}.
    - Margins go from a thin {6.2%|11.3%} at the Outlet to 19.4% at the Station.
    - With {14|17} staff and 180 square metres, the Station branch is our smallest.
    - The Outlet earns a margin of just {6.2%|8.2%}, far below the Retail Park.
    - Retail Park comes next after the Station, with growth of {14.6%|16.4%}.
    - The High Street employs {31|38} people, nearly as many as the Retail Park's 38.
    - Last year's laggard was the High Street, down {5.1%|3.8%}.
    - In 2024 the Outlet took {£1.73 million|£1.26 million} and the Station £1.26 million.
    - Our flagship covers {1,450|1,540} square metres.
    - Station sales went from £1.26 million to {£1.53 million|£1.35 million}, at a margin of 19.4%.
- address: query:6a000002
  title: Computed from courses.csv
  text: |
    | course | enrolled | completed | completion_pct | avg_score | price_usd | refunds |
    | Intro to Python | 8420 | 3705 | 44 | 81.2 | 49 | 312 |
    | Advanced Python | 2160 | 1339 | 62 | 74.5 | 129 | 58 |
    | Data Visualisation | 3575 | 2038 | 57 | 86.9 | 79 | 96 |
    | Machine Learning | 5290 | 1534 | 29 | 68.3 | 199 | 441 |
  figures:
    - The beginners' Python course drew {8,420|8,240} students.
    - Only {29%|44%} of those who start Machine Learning finish it.
    - Advanced Python has the best completion rate, {62%|57%}, ahead of Data Visualisation.
    - Of 3,575 people who enrolled in Data Visualisation, {2,038|1,339} reached the end.
    - Machine Learning is the dearest at {$199|$129} and also generates the most refunds (441).
    - Marks were highest in Data Visualisation, averaging {86.9|81.2}.
    - Intro to Python costs {$49|$79}, less than half the price of its advanced sequel.
    - Just {58|96} Advanced Python students asked for their money back.
    - Completion rates lie between 29% and {62%|66%}.
    - More people completed Intro to Python ({3,705|3,075}) than enrolled in Advanced Python (2,160).
    - Machine Learning signed up {5,290|3,575} learners.
- address: query:6a000003
  title: Computed from shelter.xlsx
  text: |
    | year | animals_in | adopted | avg_stay_days | vet_costs | donations |
    | 2022 | 1480 | 1122 | 34 | 186000 | 402000 |
    | 2023 | 1715 | 1209 | 41 | 231500 | 388000 |
    | 2024 | 1962 | 1318 | 52 | 297800 | 415500 |
    | 2025 | 1840 | 1507 | 39 | 284300 | 521000 |
  figures:
    - The shelter took in {1,840|1,715} animals in 2025 and found homes for 1,507.
    - Vet bills peaked in 2024 at {$297,800|$284,300}.
    - Donations reached a record {$521,000|$512,000}, a welcome change from 2023.
    - The average stay lengthened from 34 days in 2022 to {52|41} in 2024, then shortened to 39.
    - Adoptions have risen every year and hit {1,507|1,570} in 2025.
    - 2023 was the leanest year for giving, at {$388,000|$402,000}.
    - In 2022, {1,122|1,480} animals were adopted.
    - Compared with 2022, when care cost $186,000, the vet now charges us {$284,300|$248,300}.
    - Supporters gave {$415,500|$521,000} in 2024.
    - The 2025 appeal lifted donations well above the earlier {$415,500|$451,500}.
- address: attachment:plant.xlsx
  title: plant.xlsx
  parts:
    Lines!A1:F6: |
      | Line | Shift | Output (units) | Scrap % | Downtime (h) | Overtime (h) |
      | Line A | Day | 48200 | 1.9 | 37 | 210 |
      | Line A | Night | 41650 | 3.4 | 64 | 385 |
      | Line B | Day | 52900 | 1.2 | 22 | 145 |
      | Line B | Night | 39780 | 4.6 | 91 | 430 |
  figures:
    - Line B's day shift produced {52,900|48,200} units, the best result in the plant.
    - At night the same line scraps {4.6%|6.4%} of what it makes.
    - Line A lost {64|91} hours to stoppages at night and 37 during the day.
    - Night crews worked {385|358} and 430 hours of overtime on lines A and B.
    - Scrap on Line A is {1.9%|1.2%} by day but 3.4% by night.
    - The night shift on Line B made only {39,780|41,650} units.
    - Downtime was as low as {22|27} hours and as high as 91.
    - Line A turns out {48,200|42,800} units a day shift, slightly behind Line B.
- address: query:6a000004
  title: Computed from 农产品.xlsx
  text: |
    | 品种 | 种植面积_亩 | 产量_吨 | 收购价 | 亩均收入 | 同比增长率 |
    | 水稻 | 126000 | 69300 | 2.7 | 1485 | 2.3 |
    | 玉米 | 84500 | 40560 | 2.3 | 1104 | -4.8 |
    | 茶叶 | 31200 | 2810 | 68 | 6120 | 11.5 |
    | 柑橘 | 47800 | 86040 | 3.6 | 6480 | 18.9 |
  figures:
    - 水稻仍是第一大作物，种植{12.6万|8.45万}亩。
    - 柑橘效益最好，每亩收入{6480|6120}元，略高于茶叶。
    - 玉米是唯一下降的品种，降幅为{4.8%|2.3%}。
    - 茶叶产量只有{2810|2180}吨，但每公斤能卖68元。
    - 种一亩玉米只能挣{1104|1485}元，还不到柑橘的五分之一。
    - 柑橘和茶叶分别增长了{18.9%和11.5%|11.5%和18.9%}。
    - 全县收获稻谷{6.93万|6.39万}吨。
    - 柑橘产量达{8.6万|4.06万}吨，已经超过水稻。
    - 粮食作物中，水稻收购价为{2.7|3.6}元，玉米为2.3元。
    - 果园面积扩大到{4.78万|4.87万}亩。
- address: query:6a000005
  title: Computed from 客服.csv
  text: |
    | 渠道 | 年份 | 咨询量 | 满意度 | 平均响应秒 |
    | 电话 | 2024 | 482000 | 88.5 | 46 |
    | 电话 | 2025 | 391000 | 90.2 | 33 |
    | 在线 | 2024 | 736000 | 84.1 | 28 |
    | 在线 | 2025 | 1054000 | 86.7 | 19 |
  figures:
    - 2025年在线咨询突破百万，达到{105.4万|73.6万}次。
    - 电话咨询量则从48.2万次降到{39.1万|31.9万}次。
    - 电话渠道满意度更高，2025年为{90.2%|86.7%}，在线为86.7%。
    - 在线客服的响应时间缩短至{19|33}秒。
    - 2024年，打电话平均要等{46|33}秒。
    - 在线渠道2024年的满意度仅{84.1%|88.5%}，一年后有所改善。
    - 两个渠道的满意度都超过了{86%|96%}。
- address: https://housing.example/rent-index
  title: Rent index, autumn
  text: |
    Advertised rents rose 4.1% over the year to an average of £1,385 a month, the slowest increase since 2021. Each listing now attracts 11 enquiries, down from 19. Tenants spend 34% of their income on rent.

    | City | Monthly rent (£) | Annual change | Days to let |
    | London | 2710 | 1.6% | 24 |
    | Manchester | 1320 | 5.9% | 17 |
    | Newcastle | 1045 | 8.3% | 15 |

    The number of homes to let is 13% higher than a year ago. About 26% of landlords say that they plan to sell, and 7% to buy.
  figures:
    - The typical advertised rent is {£1,385|£1,835} a month.
    - Newcastle saw the steepest rise, {8.3%|5.9%}.
    - Londoners pay {£2,710|£2,170}, about double the rent in Manchester.
    - Rents in Manchester went up {5.9%|1.6%} to £1,320.
    - Competition has cooled to {11|14} enquiries per home.
    - Rent eats up {34%|26%} of a tenant's pay.
    - Supply has improved by {13%|31%}.
    - A flat in Newcastle is let within {15|24} days.
    - Roughly a quarter of landlords ({26%|34%}) intend to sell up.
    - Nationally rents are {4.1%|4.7%} higher, with London lagging.
- address: https://keji.example/ai-diaocha
  title: 中小企业数字化调查
  text: |
    本次调查覆盖2860家中小企业。62%的企业已经使用云服务，但只有18%部署了人工智能应用。企业每年在数字化上平均投入47万元，占营业收入的1.9%。

    缺少人才是最大的障碍，有54%的受访企业提到这一点；其次是资金不足，占41%。完成改造的企业，生产效率平均提高23%，库存周转天数缩短了12天。
  figures:
    - 共有{2860|2680}家企业参与调查。
    - 超过六成（{62%|41%}）的企业用上了云服务。
    - 用上人工智能的企业仅占{18%|62%}。
    - 数字化年均花费约{47万|74万}元。
    - "{54%|23%}的企业苦于缺少人才。"
    - 改造之后效率提升了{23%|32%}。
    - 有{41%|14%}的企业表示缺钱。
    - 库存周转加快了{12|21}天。
- address: https://rail.example/new-tunnel
  title: Harbour tunnel opens
  text: |
    The 8.4-kilometre harbour tunnel opened on Monday, three years late. It cost €3.9 billion, against an estimate of €2.6 billion. Trains will take 12 minutes to cross, where the ferry took 45. The operator expects 64,000 passengers a day and will run 18 trains an hour at peak times.

    Some 2,300 people worked on the project, and they dug out 1.7 million cubic metres of rock. A single ticket costs €4.80. The ferry company will cut 140 jobs.
  figures:
    - The final bill was {€3.9 billion|€3.6 billion}.
    - It was meant to cost {€2.6 billion|€2.9 billion}.
    - The crossing shrinks from 45 minutes to {12|15}.
    - Around {64,000|46,000} people should use it daily.
    - In the rush hour there will be {18|28} trains an hour.
    - Building it employed {2,300|3,200} workers.
    - The fare is {€4.80|€8.40} one way.
    - On the ferries, {140|2,300} jobs will go.
