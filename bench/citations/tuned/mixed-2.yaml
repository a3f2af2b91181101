# Model-labelled, with invented sources.
- address: https://citydesk.example/bike-share-five-years
  title: Five years of the city's bike share
  text: |
    # Five years on two wheels

    The scheme opened in 2020 with 800 bicycles. It now has 4,650, of which 1,900 are electric, spread over 385 docking stations. Users made 7.82 million trips in 2025, 18% more than the year before. The typical ride lasts 14 minutes and covers 2.6 km.

    Annual membership costs €95, and 61,300 people hold one. Casual users pay €1.80 to unlock a bike. Fees covered 64% of operating costs of €11.2 million; a bank's sponsorship, worth €2.5 million a year, and the council paid the rest.

    Vandalism remains a headache. Some 430 bikes were stolen or wrecked last year, down from 710 in 2023. Mechanics carried out 52,000 repairs.

    In a survey of 3,140 members, 27% said that they would otherwise have driven, and 46% would have taken the bus. Women make up 38% of riders. Only 9% of stations are in the poorest districts, where 22% of the population lives. The council has promised 60 more stations there by 2027.
  figures:
    - The fleet has grown from 800 bikes at launch to {4,650|1,900} today.
    - Ridership hit {7.8 million|8.7 million} in 2025, an 18% jump.
    - Most journeys are short, at around {14|41} minutes.
    - More than {61,000|52,000} residents subscribe for the year.
    - Income from riders meets {64%|46%} of what the service costs to run.
    - A sponsor chips in {€2.5 million|€11.2 million} annually.
    - Theft and damage claimed {430|710} bicycles last year.
    - For {27%|38%} of members, the bike replaces a car trip.
    - Just {38%|22%} of users are female.
    - Deprived neighbourhoods have a mere {9%|22%} of the docks.
    - A further {60|385} stations are due by 2027.
    - In 2023 the scheme lost {710|430} bikes to vandals and thieves.
    - The service dates from {2020|2018}.
- address: https://journals.example/sleep/2025/school-start
  title: Later school start times and adolescent sleep
  text: |
    # Abstract

    We followed 2,876 pupils at 19 secondary schools for two years. Nine schools moved the first lesson 50 minutes later. At baseline, pupils slept 6.9 hours on school nights and 31.4% reported daytime sleepiness.

    After the change, sleep lengthened by 34 minutes (95% CI 26 to 42) in the late-start schools and by 3 minutes in the others. Sleepiness fell to 22.8%. Lateness dropped by 41% and absence by 12%. Examination scores rose 2.1 points, which was not significant. Participation in after-school sport declined from 48% to 43%. Among parents, 67% wished to keep the new timetable, as did 55% of teachers. Rearranging buses cost each school $28,500. Wrist monitors were returned by 83.5% of participants.
  figures:
    - The study tracked nearly {2,900|3,900} teenagers in 19 schools.
    - Classes began {50|34} minutes later in the intervention schools.
    - Students gained {34|50} minutes of sleep a night.
    - Before the switch, {31%|23%} felt drowsy during the day.
    - The share who were sleepy in the daytime dropped to {22.8%|31.4%}.
    - Tardiness was down {41%|12%}.
    - One drawback was that fewer played sport, {43%|34%} against 48% before.
    - Teachers were less keen than parents, with {55%|67%} in favour.
    - Two thirds of parents ({67%|83.5%}) backed the change.
    - Transport changes set each school back about {$28,500|$25,800}.
    - The true gain probably lies between 26 and {42|50} minutes.
    - Pupils missed {12%|41%} fewer days, as absence fell.
- address: attachment:brewery-results.pdf
  title: brewery-results.pdf
  text: |
    Results for the year to March 2026

    Group revenue rose 7.4% to £312.6 million. Our 214 pubs contributed £198.3 million and the brewery £114.3 million. Operating profit was £27.9 million (2025: £31.5 million), as wages rose 9.8% and energy bills 15%. Net debt fell to £86 million from £102 million after the sale of 17 pubs for £21.4 million.

    We brewed 640,000 hectolitres. Alcohol-free beer grew 46% and is now 8% of volume, while cask ale shrank 5%. Exports, to 23 countries, were worth £12.7 million. Food accounts for 36% of pub takings.

    We employ 5,420 people and took on 185 apprentices. Staff turnover eased to 44% from 58%. The board proposes a dividend of 19.5 pence a share. Capital spending next year will be about £35 million.
  figures:
    - Sales for the year to March 2026 came to {£313 million|£198 million}, up 7.4%.
    - The pub estate brought in {£198.3 million|£114.3 million}.
    - Higher costs dragged operating profit down to {£27.9 million|£31.5 million}.
    - The pay bill went up by {9.8%|15%}.
    - Borrowings now stand at {£86 million|£68 million}.
    - Disposing of 17 sites raised {£21.4 million|£35 million}.
    - No-alcohol beer is booming, with growth of {46%|36%}.
    - Overseas sales totalled {£12.7 million|£21.4 million} across 23 markets.
    - Meals generate {36%|44%} of what the pubs take.
    - The workforce numbers about {5,400|4,500}.
    - Fewer employees are leaving, with churn at {44%|46%}.
    - The group plans to invest {£35 million|£86 million} in the coming year.
    - In 2025 operating profit had been {£31.5 million|£27.9 million}.
- address: https://wildlife.example/news/seabird-census
  title: Seabird census finds winners and losers
  text: |
    # Winners and losers on the cliffs

    Counters visited 1,340 colonies between 2021 and 2024, the first full census since 2002. They found 2.9 million breeding pairs, 16 per cent fewer than last time. Kittiwakes fared worst, falling 43 per cent to 215,000 pairs. Puffins declined by 24 per cent. Gannets bucked the trend with a rise of 38 per cent, although bird flu has since killed an estimated 31,000 adults.

    Sand eels, the main food of many species, are 60 per cent scarcer than in the 1990s. Fishing nets drown about 9,500 birds a year. Rats have been cleared from 14 islands at a cost of £6.3 million; on Lunga, shearwaters went from 300 pairs to 5,500 within 15 years.

    The work was done by 870 volunteers and 45 professional surveyors.
  figures:
    - The census covered {1,340|1,430} nesting sites.
    - Overall numbers are down {16%|24%} since 2002.
    - Only {215,000|31,000} kittiwake pairs remain after a 43% collapse.
    - There are {24%|38%} fewer puffins.
    - Unlike kittiwakes, gannets increased, by {38%|43%}.
    - Avian influenza wiped out some {31,000|9,500} gannets.
    - Roughly {9,500|5,500} seabirds die in fishing gear annually.
    - Rodent eradication on 14 islands cost {£6.3 million|£3.6 million}.
    - Lunga now hosts {5,500|300} pairs of shearwaters.
    - Nearly {900|1,900} unpaid helpers took part.
    - The previous complete count was in {2002|2012}.
    - The birds' staple prey has dwindled by {60%|66%}.
- address: https://nongye.example/2025/lanmei
  title: 青川县蓝莓产业观察
  text: |
    # 小蓝莓的大账本

    青川县2012年开始引种蓝莓，目前种植面积8.6万亩，其中大棚1.4万亩。2025年总产量5.2万吨，比上年增长23.8%，综合产值31.7亿元。鲜果平均收购价为每公斤46元，较上年的58元明显回落。

    全县有种植户7,840户，合作社163家，加工企业27家。采摘季用工3.5万人，日均工资140元。种植户户均增收2.8万元。

    约62%的鲜果经批发市场销售，电商渠道占29%，出口占4.5%。县里投资9200万元建成冷库48座，运输损耗率由15%降至6%。不过，仍有37%的果园缺少滴灌设施。县政府计划到2030年把面积扩大到12万亩。
  figures:
    - 该县现有蓝莓园{8.6万|12万}亩。
    - 2025年共收获蓝莓{5.2万|2.5万}吨，增产近24%。
    - 整个产业的产值接近{32亿|23亿}元。
    - 果价走低，每公斤只能卖到{46|58}元。
    - 近{7800|8700}个农户以此为业。
    - 从事深加工的公司有{27|163}家。
    - 采果工人一天能挣{140|46}元。
    - 网上卖出的鲜果占{29%|26%}，远少于批发市场。
    - 冷链建设花了{9200万|2.8万}元。
    - 有了冷库，途中损耗只剩{6%|15%}。
    - 还没装上滴灌的果园占{37%|62%}。
    - 当地种蓝莓始于{2012|2015}年。
- address: https://yiyuan.example/nianbao-2025
  title: 市第二医院2025年工作报告
  text: |
    # 2025年工作报告

    全年门急诊218.6万人次，同比增长8.2%；出院9.74万人次，同比增长5.6%；完成手术4.31万台，其中微创手术占36.5%。开放床位1850张，床位使用率93.2%。平均住院日由7.9天缩短至7.1天。

    门诊次均费用342元，住院次均费用12,680元，分别下降2.4%和6.8%。药品收入占医疗收入的24.3%。预约就诊率达到81%，平均候诊时间19分钟。

    医院现有职工2,960人，其中医生874人、护士1,385人。全年引进博士42名，承担科研课题117项，获得经费3,450万元。患者满意度为94.7%，职工满意度为86.1%。
  figures:
    - 2025年该院接诊门急诊患者约{219万|291万}人次。
    - 出院人数比2024年多了{5.6%|8.2%}。
    - 在4.31万台手术中，{36.5%|24.3%}采用微创方式。
    - 病床相当紧张，使用率高达{93.2%|94.7%}。
    - 病人平均住{7.1|6.1}天就能出院。
    - 住一次院平均要花{1.27万|2.17万}元。
    - 看一次门诊平均花费{342|12680}元。
    - 超过八成患者提前挂号，平均只需等{19|29}分钟。
    - 护理人员有{1385|874}名，多于医生。
    - 科研项目共{117|42}个。
    - 员工的满意度为{86.1%|94.7%}，低于患者。
    - 住院费用的降幅为{6.8%|2.4%}。
- address: query:91c4d7e2
  title: Computed from hotels.csv
  text: |
    | hotel | rooms | occupancy_2024_pct | occupancy_2025_pct | avg_rate_eur | revenue_2025_eur | review_score |
    | Harbour View | 142 | 78.4 | 82.1 | 168 | 7148900 | 8.9 |
    | Old Town | 64 | 88.2 | 86.5 | 214 | 4324200 | 9.3 |
    | Airport Lodge | 220 | 69.7 | 74.3 | 96 | 5727600 | 7.6 |
    | Lakeside Spa | 85 | 61.5 | 58.8 | 245 | 4469500 | 8.4 |
  figures:
    - Harbour View was the top earner, with takings of {€7.1 million|€5.7 million}.
    - The Old Town filled {86.5%|88.2%} of its rooms in 2025, a little fewer than the year before.
    - A night at the spa hotel averages {€245|€214}.
    - Guests rate the airport hotel lowest, at {7.6|8.4}.
    - With {220|142} rooms, Airport Lodge is much the largest property.
    - Lakeside's occupancy slid from 61.5% to {58.8%|55.8%}.
    - Each of Old Town's 64 rooms fetches {€214|€168} a night on average.
    - The cheapest beds are at the airport, for {€96|€69}.
    - In 2024 Harbour View was {78%|82%} full.
    - Despite its high prices, Lakeside Spa made only {€4.5 million|€7.1 million}.
- address: attachment:charity-budget.xlsx
  title: charity-budget.xlsx
  text: |
    Northfield Food Bank (£ thousands)

    | Line | 2024 | 2025 | Change % |
    | Individual giving | 842 | 965 | 14.6 |
    | Corporate partners | 410 | 372 | -9.3 |
    | Trusts and foundations | 655 | 781 | 19.2 |
    | Total income | 1,907 | 2,118 | 11.1 |
    | Food purchases | 720 | 934 | 29.7 |
    | Staff costs | 598 | 641 | 7.2 |
    | Vans and fuel | 186 | 173 | -7.0 |
    | Warehouse rent | 240 | 264 | 10.0 |
    | Total spending | 1,744 | 2,012 | 15.4 |
  figures:
    - The charity raised {£2.1 million|£1.9 million} in 2025.
    - Gifts from the public grew to {£965,000|£842,000}.
    - Support from companies fell {9.3%|7%}.
    - Buying food cost {£934,000|£641,000} in 2025, almost 30% more than in 2024.
    - The wage bill was {£641,000|£614,000}.
    - Transport was the only cost to fall, to {£173,000|£186,000}.
    - The food bank spent just over {£2 million|£3 million} in 2025.
    - Spending rose faster than income, by {15.4%|14.5%} against 11.1%.
    - Grants from trusts were up {19%|15%}, at £781,000.
    - The food bank's income grew by {11%|21%}.
- address: query:c2e85a10
  title: 根据 门店销售.xlsx 计算
  text: |
    | 品类 | 销售额_万元 | 同比_pct | 毛利率_pct | 退货率_pct | 库存周转天数 |
    | 家用电器 | 8642 | -3.8 | 16.4 | 4.2 | 58 |
    | 服装鞋帽 | 5317 | 6.5 | 42.7 | 11.6 | 94 |
    | 生鲜食品 | 12480 | 14.9 | 19.3 | 0.8 | 3.5 |
    | 美妆个护 | 3925 | 21.2 | 37.1 | 2.9 | 71 |
  figures:
    - 生鲜是第一大品类，卖出{1.25亿|8642万}元。
    - 家电是唯一下滑的品类，销售额减少{3.8%|4.2%}。
    - 服装最赚钱，毛利率达{42.7%|37.1%}，但退货率也高达11.6%。
    - 美妆增长最快，增幅为{21.2%|14.9%}。
    - 服装的库存平均要{94|71}天才能周转一次。
    - 食品类的退货比例只有{0.8%|2.9%}。
    - 美妆的毛利率为{37.1%|21.2%}，仅次于服装。
    - 电器卖了{8600|6800}多万元，毛利率却只有16.4%。
