# Model-labelled, with invented sources. The checks were tuned on this set, so its score proves little.
- address: query:4a000001
  title: Computed from routes.csv
  text: |
    | route | passengers_2024 | passengers_2025 | growth_pct | on_time_pct | avg_fare_eur |
    | Coast Line | 842300 | 951800 | 13 | 88.4 | 14.6 |
    | Airport Express | 1530400 | 1606900 | 5 | 94.7 | 19.9 |
    | Valley Line | 396100 | 368400 | -7 | 76.2 | 8.35 |
    | Night Service | 74800 | 112200 | 50 | 81.5 | 6.1 |
  figures:
    - The Airport Express remains the busiest route, carrying {1.61 million|1.53 million} people in 2025.
    - Night trains took off, with ridership up {50%|13%} to 112,200.
    - Barely three trains in four ({76.2%|81.5%}) ran to time on the Valley Line.
    - The Coast Line is closing in on a million journeys, having reached {951,800|915,800}.
    - Travellers pay {€19.90|€14.60} on average to reach the airport, but only €8.35 up the valley.
    - Punctuality ranges from 76.2% to {94.7%|97.4%}, depending on the line.
    - The Valley Line shed {7%|5%} of its passengers.
    - After the night service, the Coast Line grew fastest, at {13%|15%}.
    - In 2024 the night service had just {74,800|112,200} riders.
    - The cheapest ride, at {€6.10|€6.90}, is also the one growing fastest.
    - Coast Line trains were on time {88.4%|94.7%} of the time, ranking second behind the Airport Express.
    - Valley Line ridership sank from 396,100 to {368,400|386,400}.
- address: query:4a000002
  title: Computed from hiring.xlsx
  text: |
    | department | openings | applicants | hires | days_to_fill | offer_acceptance_pct |
    | Engineering | 48 | 3120 | 39 | 62 | 71.4 |
    | Sales | 35 | 1485 | 33 | 34 | 86.8 |
    | Customer Support | 27 | 2260 | 26 | 19 | 92.9 |
    | Finance | 12 | 540 | 11 | 45 | 78.6 |
    | Total | 122 | 7405 | 109 | 42 | 80.7 |
  figures:
    - Engineering filled only {39|33} of its 48 vacancies.
    - It takes {62|45} days to hire an engineer, against 19 for a support agent.
    - We received {7,405|7,045} applications, the largest share of them for Engineering.
    - Sales candidates accepted {86.8%|92.9%} of our offers.
    - Finance, the smallest team, drew {540|450} applicants for 12 posts.
    - In all, {109|190} people joined.
    - Support roles attracted {2,260|1,485} candidates and were filled fastest.
    - Engineering drags the company's acceptance rate down to {80.7%|87.0%}.
    - Sales and Finance needed {34 and 45|45 and 34} days respectively.
    - Offers were taken up least often in Engineering ({71.4%|78.6%}).
    - Customer Support made {26|33} hires, one short of its target.
- address: query:4a000003
  title: Computed from cafe.csv
  text: |
    | weekday | transactions | takings_gbp | avg_basket | waste_kg |
    | Monday | 312 | 2184 | 7 | 14.2 |
    | Wednesday | 365 | 2701 | 7.4 | 11.8 |
    | Friday | 448 | 3763 | 8.4 | 9.6 |
    | Saturday | 596 | 6437 | 10.8 | 7.3 |
    | Sunday | 471 | 5558 | 11.8 | 16.5 |
  figures:
    - Saturday is the big day, with takings of {£6,437|£5,558}.
    - Customers spend most on Sundays, {£11.80|£10.80} a visit.
    - Trade builds through the week, from 312 transactions on Monday to {596|448} on Saturday.
    - We throw away {16.5|14.2} kg of food on a Sunday, over twice Saturday's amount.
    - Monday brings in roughly {£2,200|£2,700}.
    - Friday's {448|471} sales are worth £3,763.
    - Midweek takings are around {£2,700|£3,100}, somewhat better than Monday's.
    - Sunday has fewer customers than Saturday but a bigger basket, at {£11.80|£12.80}.
    - Waste is lowest on Saturday at {7.3|9.6} kg.
- address: attachment:water.xlsx
  title: water.xlsx
  parts:
    Zones!A1:E7: |
      | Zone | Year | Supplied (million litres) | Leakage % | Bursts |
      | Upper Town | 2024 | 4820 | 24.6 | 187 |
      | Upper Town | 2025 | 4655 | 19.8 | 142 |
      | Docklands | 2024 | 7310 | 15.3 | 96 |
      | Docklands | 2025 | 7740 | 16.9 | 121 |
      | Greenfield | 2024 | 2150 | 8.7 | 23 |
      | Greenfield | 2025 | 2490 | 8.1 | 31 |
  figures:
    - Upper Town cut its leakage from 24.6% to {19.8%|16.9%}.
    - Docklands went the other way, losing {16.9%|15.3%} of its water in 2025.
    - Crews repaired {142|187} bursts in Upper Town in 2025, compared with 187 the year before.
    - Greenfield's newer pipes leak just {8.1%|9.1%}.
    - In 2025 Docklands was supplied with {7.74 billion|4.66 billion} litres.
    - Even after the improvement, Upper Town leaks more than Docklands ({19.8%|18.9%} against 16.9%).
    - There were {96|23} bursts in Docklands in 2024 and 121 in 2025.
    - Greenfield's demand jumped to {2,490|2,940} million litres.
    - The worst figure in either year was Upper Town's {24.6%|26.4%}.
- address: query:4a000004
  title: Computed from survey.csv
  text: |
    | age_group | respondents | satisfied_pct | would_recommend_pct | uses_app_pct |
    | 18-29 | 412 | 68 | 59 | 91 |
    | 30-44 | 655 | 74 | 66 | 78 |
    | 45-64 | 583 | 79 | 72 | 52 |
    | 65+ | 297 | 86 | 81 | 24 |
  figures:
    - Satisfaction rises with age, from 68% among the youngest to {86%|89%} among the oldest.
    - Some {91%|78%} of those aged 18-29 use the app.
    - Only {24%|34%} of pensioners have the app, though 81% would recommend us.
    - The 30-44 group was the largest, with {655|583} respondents.
    - Among customers aged 45 to 64, {79%|74%} are satisfied.
    - Younger customers are satisfied less often, and just {59%|49%} would tell a friend to join.
    - App use falls to {52%|62%} in middle age.
- address: query:4a000005
  title: Computed from 门诊.xlsx
  text: |
    | 科室 | 门诊量_2024 | 门诊量_2025 | 增长率 | 平均候诊分钟 | 次均费用 |
    | 内科 | 286400 | 301900 | 5.4 | 38 | 312 |
    | 儿科 | 174200 | 152600 | -12.4 | 52 | 228 |
    | 眼科 | 68500 | 84700 | 23.6 | 27 | 465 |
    | 中医科 | 91300 | 107800 | 18.1 | 21 | 386 |
  figures:
    - 内科依然最忙，2025年接诊{30.19万|28.64万}人次。
    - 儿科门诊量不升反降，减少了{12.4%|5.4%}。
    - 增长最快的是眼科（{23.6%|18.1%}），其次是中医科（18.1%）。
    - 带孩子看病平均要等{52|25}分钟，比内科还久。
    - 眼科次均费用{465|386}元，约为儿科的两倍。
    - 中医科门诊量由9.13万人次增加到{10.78万|8.47万}人次。
    - 候诊时间短则21分钟，长则{52|62}分钟。
    - 中医科的增速仅次于眼科，为{18.1%|11.8%}。
    - 2024年儿科共接诊{17.42万|15.26万}人次。
    - 内科患者平均等候{38|27}分钟，每次花费312元。
- address: query:4a000006
  title: Computed from 楼市.csv
  text: |
    | 季度 | 成交套数 | 均价 | 库存套数 |
    | 2025Q1 | 8420 | 23650 | 61200 |
    | 2025Q2 | 10960 | 23180 | 58700 |
    | 2025Q3 | 7315 | 22420 | 63900 |
    | 2025Q4 | 12540 | 21870 | 55300 |
  figures:
    - 四季度成交{12540|10960}套，为全年最高。
    - 均价逐季走低，从年初的23650元跌至年末的{21870|21780}元。
    - 三季度市场最冷，仅卖出{7315|8420}套。
    - 库存在三季度达到{6.39万|5.87万}套的高点，随后回落至5.53万套。
    - 二季度量升价跌，均价为每平方米{23180|22420}元。
    - 一季度成交{8420|7315}套，二季度增至10960套。
    - 年底库存约{5.5万|4.5万}套，低于一季度。
- address: https://food.example/waste-report
  title: Household food waste
  text: |
    Households threw away 6.4 million tonnes of food last year, of which 4.7 million tonnes could have been eaten. That is worth £17 billion, or £1,000 for a family of four. Potatoes are the most wasted item, at 510,000 tonnes.

    Waste per person has fallen 22% since 2007, but progress stalled after 2018. Only 48% of councils collect food separately. In a trial, selling fruit loose cut waste by 14%, while removing date labels cut it by 9%. The survey covered 4,150 homes.
  figures:
    - Some {6.4 million|4.6 million} tonnes of food went into household bins.
    - The edible part came to {4.7 million|7.4 million} tonnes.
    - A four-person family loses about {£1,000|£1,700} a year this way.
    - Fewer than half of councils ({48%|22%}) run a separate collection.
    - We each waste {22%|48%} less than in 2007.
    - Dropping date labels reduced waste by {9%|14%}.
    - No food is binned more than the potato, with {510,000|150,000} tonnes lost.
    - The findings rest on {4,150|4,510} households.
    - Loose fruit meant {14%|9%} less waste.
- address: https://lvyou.example/2025-guoqing
  title: 国庆假期旅游数据
  text: |
    国庆假期全省共接待游客4860万人次，同比增长9.3%；实现旅游收入372亿元，增长12.6%。省外游客占31%，人均停留2.8天。

    | 景区 | 游客（万人次） | 门票收入（万元） |
    | 云台山 | 86.5 | 7420 |
    | 古城 | 132.4 | 3150 |
    | 海洋公园 | 41.7 | 9380 |

    酒店平均入住率达到84%，民宿预订量增长45%。高速公路日均车流量为396万辆。
  figures:
    - 假期全省迎来{4860万|4680万}人次游客。
    - 旅游收入同比增加{12.6%|9.3%}，达372亿元。
    - 古城人气最旺，接待{132.4万|86.5万}人次。
    - 海洋公园游客最少，门票却卖了{9380万元|7420万元}。
    - 约{三成|五成}游客来自省外。
    - 酒店{84%|45%}的客房住满了客人。
    - 云台山门票进账{7420万元|3150万元}，排在海洋公园之后。
    - 民宿订单比去年多了{45%|54%}。
