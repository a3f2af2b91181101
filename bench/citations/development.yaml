# Model-labelled, with invented sources. The checks were developed against this set, so its score proves little.
- address: https://transit.example/annual-review-2024
  title: Northgate Transit annual review 2024
  text: |
    # Annual review 2024

    Passengers made 48,213,900 journeys on the network in 2024, an increase of 6.8% on the previous year. Bus journeys rose 4.1% to 31.7 million, while tram journeys climbed 12.4% to 16.5 million. Weekend travel has recovered fastest and now stands at 109% of its 2019 level. Weekday peak travel remains at 83%.

    ## Reliability

    Some 87.3% of trams arrived within five minutes of the timetable. Buses managed 74.6%, held back by roadworks on the ring road. We cancelled 2,140 services because no driver was available, down from 5,870 a year earlier. "We were simply too slow to recruit, and passengers paid for it," said operations director Maren Holt.

    ## Money

    Fare income was £61.4 million. Operating costs reached £98.2 million, of which wages made up 58%. The council's grant covered the remaining £36.8 million. A single adult ticket costs £2.20 and has not changed since 2022.

    ## Fleet and people

    The fleet comprises 412 buses and 38 trams. Ninety-six of the buses are electric, and a further 45 are on order for delivery in 2026. They cost about £430,000 each. The company employs 1,865 people, including 1,120 drivers. Staff turnover fell from 19% to 13% after a new rota was introduced.

    In our autumn survey of 3,400 passengers, 78% were satisfied with their last journey. One in five said they felt unsafe at stops after dark.
  figures:
    - The network carried about {48|52} million passengers in 2024.
    - Ridership was up {6.8%|4.1%} on the previous year across the network.
    - Trams did best, with trips growing {12.4%|6.8%}.
    - Bus use grew more slowly, by {4.1%|12.4%}.
    - Weekend ridership is now {109%|83%} of what it was in 2019.
    - Rush-hour travel on weekdays is stuck at {83%|87%} of the pre-pandemic figure.
    - Only about {75%|87%} of buses ran on time.
    - Nearly {nine in ten|seventy percent of} trams were punctual.
    - Driver shortages forced the cancellation of {2,140|1,120} services.
    - Cancellations dropped from {5,870|5,780} to 2,140.
    - Tickets brought in {£61.4 million|£36.8 million} in fares.
    - Running the network cost {£98 million|£98 billion}.
    - Pay accounts for {58%|78%} of operating costs.
    - The council subsidy came to roughly {£37m|£61m}.
    - Adult fares have been frozen at £2.20 since {2022|2019}.
    - Of its 412 buses, {96|45} run on batteries.
    - Each new electric bus costs around {£430,000|£340,000}.
    - Northgate has more than {1,800|3,400} employees.
    - A new rota helped bring turnover down to {13%|11%}.
    - In a poll of 3,400 riders, {78%|58%} said they were happy with their most recent trip.
    - Around 20% of passengers feel unsafe waiting at night.
  quotations:
    - Its operations director admitted the company had been "{simply too slow to recruit|far too slow to hire drivers}".
    - “We were simply too slow to recruit, and {passengers|taxpayers} paid for it,” Holt said.
  invented: [https://transit.example/annual-review-2023]
- address: attachment:accounts.pdf
  title: accounts.pdf
  parts:
    page=1: |
      Brightwell Foods plc
      Results for the year ended 31 March 2024
      Group revenue increased by 9.2 per cent to $412.6 million, driven by the launch of the
      chilled range in Germany. Gross margin narrowed to 31.4 per cent from 33.0 per cent as
      dairy prices rose. The board proposes a dividend of 14.5 cents per share. Net debt was
      reduced by $18 million to $74 million. The chair called the year "the most demanding in
      the company's history".
    page=2: |
      Segment results (in thousands of dollars)
      2024 2023
      Ambient 201,340 198,115
      Chilled 148,902 112,480
      Frozen 62,358 67,244
      Marketing expense 23,410 19,876
      Research and development 8,215 7,990
    page=3: |
      Our people and plants
      We operate seven factories and employed an average of 2,310 people during the year. The
      lost-time injury rate fell to 0.42 per 100,000 hours. Emissions were 58,400 tonnes of CO2e,
      which is 11 per cent lower than in 2023. Water use fell by 4 per cent. We aim to halve food
      waste by 2030.
  figures:
    - "@page=1 Brightwell's sales grew {9.2%|11%} to $412.6 million."
    - Revenue topped {$400 million|$450 million} for the year to March 2024.
    - Dearer dairy squeezed the gross margin to {31.4%|34.1%}.
    - Shareholders are to receive {14.5|18} cents a share.
    - The company ended the year owing {$74 million|$47 million} net.
    - "@page=2 The chilled segment brought in {$148.9 million|$201.3 million}."
    - Frozen sales slipped to {$62.4 million|$62.4 billion} from $67.2 million.
    - Marketing spend was about {$23 million|$8 million}.
    - R&D cost {$8,215,000|$8,512,000}.
    - Its {7|9} plants employ some 2,300 people.
    - Carbon emissions were down {11%|4%}, at 58,400 tonnes.
    - The group used {4%|11%} less water.
    - It plans to cut food waste by 50% by {2030|2035}.
  quotations:
    - The chair described the year as “the most {demanding|rewarding} in the company’s history”.
  invented: ["attachment:accounts.pdf#page=9", "attachment:accounts-2023.pdf"]
- address: attachment:sales.xlsx
  title: sales.xlsx
  parts:
    Q3!A1:E6: |
      | Region | Units | Revenue (EUR thousand) | Returns | Margin |
      | North | 12480 | 1872.5 | 312 | 0.284 |
      | South | 9315 | 1304.1 | 401 | 0.221 |
      | East | 15902 | 2544.3 | 288 | 0.317 |
      | West | 7044 | 986.2 | 95 | 0.193 |
      | Total | 44741 | 6707.1 | 1096 | 0.27 |
  figures:
    - The East sold {15,902|12,480} units, more than any other region.
    - Revenue in the North was {€1.87 million|€1.3 million}.
    - The South had {401|9,315} returns.
    - The West's margin was the thinnest, at {19.3%|22.1%}.
    - Total revenue came to {€6.7 million|€7.6 million}.
    - "@Q3!B2:C3 The South shipped about {9,300|7,000} units."
    - Across all regions customers sent back 1,096 items.
- address: https://tongji.example/2024/gongbao
  title: 临江市2024年国民经济和社会发展统计公报
  text: |
    初步核算，全年实现地区生产总值4826.3亿元，比上年增长5.7%。其中，第一产业增加值312.5亿元，增长3.2%；第二产业增加值2013.8亿元，增长6.4%；第三产业增加值2500.0亿元，增长5.3%。

    年末全市常住人口612.4万人，比上年末增加2.1万人。城镇化率为68.9%。全年城镇新增就业8.6万人，城镇调查失业率平均为4.9%。

    全年社会消费品零售总额1937.2亿元，增长7.1%。网上零售额402.6亿元，增长15.8%。新能源汽车销量达到64380辆，增长41.2%。

    全体居民人均可支配收入43872元，增长5.9%。城镇居民人均可支配收入54210元，农村居民人均可支配收入26945元。

    全年接待游客5820万人次，旅游总收入688亿元。空气质量优良天数为318天。市统计局局长周岚表示：“消费恢复的基础还不牢固，小微企业经营仍然困难。”全市共有普通高校十二所，在校学生二十三万人。
  figures:
    - 2024年临江市经济总量达到{4826.3|2013.8}亿元，同比增长5.7%。
    - 全市地区生产总值约{4800|5800}亿元。
    - 第二产业表现最好，增速为{6.4%|5.3%}。
    - 服务业（第三产业）增加值为{2500|312.5}亿元。
    - 截至年底，常住人口超过{610|650}万。
    - 近{七成|八成}人口居住在城镇，城镇化水平较高。
    - 失业率维持在{4.9%|5.9%}的水平。
    - 线上消费增长更快，网上零售同比上升{15.8%|7.1%}。
    - 新能源汽车全年卖出约{6.4万|8.6万}辆。
    - 农村居民人均收入为{26945|54210}元，仅为城镇居民的一半左右。
    - 居民人均可支配收入提高了{百分之五点九|百分之七点一}。
    - 旅游业带来{688|868}亿元收入。
    - 全年有{318|381}天空气质量达到优良。
    - 全市{12|15}所高校共有23万名在校生。
    - The city's GDP reached {482.6|4,826} billion yuan, up 5.7%.
  quotations:
    - 统计局局长坦言，“消费恢复的基础{还不牢固|已经稳固}”。
  invented: [https://tongji.example/2024/gongbao-2]
- address: https://journal.example/articles/code-review-latency
  title: How long do code reviews take? Evidence from 9 companies
  text: |
    We analysed 1.3 million pull requests opened between 2019 and 2023 at nine companies. The median time to first response was 4.2 hours, and the median time to merge was 26 hours. A quarter of pull requests waited more than three days.

    Size mattered most. Changes under 100 lines were merged in a median of 7 hours. For changes over 1,000 lines the median was 118 hours, and reviewers left 63% fewer comments per line.

    Teams that adopted a one-day response target shortened time to merge by 34% within six months. Their defect rate did not change significantly (2.1% of changes were reverted before, and 2.0% after). Automated reminders alone gave a reduction of 9%.

    We also surveyed 842 developers. Waiting for review was named the largest obstacle by 47% of them, ahead of flaky tests (29%) and unclear requirements (18%). Respondents estimated that they lose between 3 and 5 hours a week to switching context. As one put it, "by the time the comments arrive, I have forgotten why I wrote the code."
  figures:
    - A study of {1.3 million|3.1 million} pull requests found that the typical one took 26 hours to merge.
    - Half of all pull requests got a first reply within about {4|7} hours.
    - Some {25%|34%} of pull requests sat for over three days.
    - Small changes, those below 100 lines, typically landed in {7|26} hours.
    - Very large changes took {118|181} hours and drew 63% fewer comments per line.
    - Setting a one-day target cut merge times by {34%|47%}.
    - Quality held, with reverts going from 2.1% to {2.0%|1.2%}.
    - Bots that nudge reviewers helped much less, with automated reminders saving just {9%|18%}.
    - Of 842 developers asked, {47%|63%} said that waiting on reviews is their biggest blocker.
    - Flaky tests came second, at {29%|18%}.
    - Developers reckon context switching costs them {3–5|6–8} hours every week.
    - 一项研究发现，设定一天内响应的目标后，合并时间缩短了{34%|43%}。
  quotations:
    - One developer said that "by the time the comments arrive, I have forgotten {why I wrote|how to read} the code".
    - “By the time the comments arrive … {why I wrote the code|I have left the team},” runs one reply.
