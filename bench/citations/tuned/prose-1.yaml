# Model-labelled, with invented sources. The checks were tuned on this set, so its score proves little.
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
- address: https://water.example/reports/state-of-the-rivers
  title: State of the rivers 2025
  text: |
    # State of the rivers

    Volunteers collected 14,620 water samples from 187 rivers between April and October 2024. Only 16% of those rivers met the standard for good ecological health, compared with 22% when the programme began in 2016. Phosphate exceeded safe limits at 61% of sampling sites. Nitrate did so at 38%.

    ## Sewage

    Storm overflows discharged for a total of 3.6 million hours, more than double the 1.75 million hours recorded in 2022. The worst single outlet, at Harlow Mill, spilled on 243 days. Water companies were fined £158 million during the year, and paid £1.2 billion in dividends.

    ## Farming

    Agriculture is the main pressure on 44% of failing rivers. Inspectors visited 4,137 farms and found breaches of the slurry rules at just under half. Buffer strips at least six metres wide reduced sediment run-off by 57% in our trials, at a cost of £310 per hectare.

    ## Wildlife

    Salmon catches have dropped by 88% since 1988. Otters, by contrast, are now present in 72% of catchments. "A river can look perfectly clean and be close to dead," says Dr Priya Nandakumar, who leads the programme. She estimates that full recovery would take 25 years and cost £21 billion.
  figures:
    - The findings rest on more than {14,000|16,000} samples taken by volunteers.
    - The survey covered {187|243} rivers.
    - Just {16%|38%} of rivers are in good ecological health.
    - When monitoring started in 2016, {22%|26%} met the standard.
    - Phosphate levels were unsafe at {61%|44%} of the sites tested.
    - Nitrate pollution breached limits at {38%|61%} of sites.
    - Sewage poured from storm overflows for {3.6 million|6.3 million} hours.
    - One outlet at Harlow Mill spilled on {243|187} separate days.
    - Fines for water companies totalled {£158m|£185m}.
    - Shareholders meanwhile received {£1.2bn|£21bn} in dividends.
    - Farming is the chief culprit for {44%|57%} of the rivers that fail.
    - Roughly {4,100|5,100} farms were inspected.
    - In trials, buffer strips kept {57%|72%} of sediment out of the water.
    - They cost farmers about £300 a hectare.
    - Anglers catch {88%|72%} fewer salmon than they did in 1988.
    - Otters have returned to over {70%|80%} of catchments.
    - Putting things right would take {25|15} years and some £21 billion.
    - 报告显示，只有{16%|19%}的河流达到良好生态标准。
  quotations:
    - As the programme's lead puts it, "a river can look perfectly clean and be {close to dead|completely dead}".
    - Nandakumar warns that a river “can {look perfectly clean|seem entirely healthy}” while dying.
  invented: [https://water.example/reports/state-of-the-lakes, https://rivers.example/reports/state-of-the-rivers]
- address: attachment:trial.pdf
  title: trial.pdf
  parts:
    page=1: |
      Text message reminders and missed outpatient appointments: a randomised trial
      Abstract
      We randomly assigned 9,848 patients at four hospitals to receive either a standard
      reminder or one that stated the cost of a missed appointment. The rate of non-attendance
      was 11.1% in the control group and 8.4% in the cost-message group (odds ratio 0.74). The
      effect was largest among patients younger than 35, in whom missed visits fell by 31%.
    page=2: |
      Methods
      Recruitment ran for 14 weeks from November 2021. Messages were sent five days before the
      appointment. The mean age of participants was 52.6 years, and 54% were women. We
      excluded 1,203 patients who had no mobile number on record. Each message cost 2.3 pence
      to send, whereas a missed appointment costs the hospital approximately £160.
    page=3: |
      Discussion
      Applied nationally, the change could prevent 400,000 missed appointments a year, saving
      £64 million. Cancellations made in advance rose from 8.8% to 9.6%, which allowed slots to
      be reused. Only 17 patients complained about the wording. We caution that the effect may
      fade as patients become used to the message. A follow-up at 18 months is planned.
  figures:
    - The trial enrolled nearly {10,000|12,000} patients across four hospitals.
    - "@page=1 Mentioning the cost brought no-shows down from 11.1% to {8.4%|4.8%}."
    - With the standard reminder, {11%|14%} of patients failed to attend.
    - Among under-35s, missed visits dropped by {31%|54%}.
    - The odds ratio was {0.74|0.47}.
    - Patients were recruited over {14|18} weeks.
    - Recruitment began in November {2021|2020}.
    - Participants were about {53|35} years old on average.
    - Women made up {54%|31%} of the sample.
    - "@page=2 Some {1,200|9,800} people were left out because the hospital had no mobile number for them."
    - A text costs 2.3p, against roughly {£160|£64} for a wasted appointment.
    - "@page=3 Rolled out across the country, it could avert {400,000|40,000} missed appointments annually."
    - The authors put the potential saving at {£64 million|£46 million}.
    - Advance cancellations edged up to {9.6%|11.1%}.
    - The message drew only {17|14} complaints.
    - The researchers intend to check again after 18 months.
  quotations:
    - The authors warn that “the effect may {fade|grow} as patients become used to the message”.
  invented: ["attachment:trial.pdf#page=7", "attachment:trial-appendix.pdf"]
- address: https://news.example/business/lumen-q2
  title: Lumen Robotics narrows loss as warehouse orders surge
  text: |
    Lumen Robotics reported second-quarter revenue of $286.4 million on Tuesday, up 37 percent from a year earlier and ahead of the $271 million analysts had expected. Its net loss narrowed to $19.8 million from $52.3 million.

    The company shipped 5,730 picking robots in the quarter. Subscriptions, which it has been pushing since 2023, now account for 28 percent of sales. The order backlog stood at $1.9 billion at the end of June.

    Shares jumped 14 percent in after-hours trading to $42.15. They are still down by a third from their peak.

    Chief executive Tomas Ferreira told analysts that tariffs would add $25 million to $30 million to costs this year. "We will not pass a single dollar of that on to customers," he said. Lumen plans to hire 600 engineers and to open a second factory, in Monterrey, in 2027. It currently has 3,250 employees and $740 million in cash.

    Its largest customer, a grocery chain, generated 41 percent of revenue, a concentration that worries some investors.
  figures:
    - Lumen's quarterly revenue reached {$286 million|$271 million}.
    - Sales were {37%|28%} higher than in the same quarter last year.
    - Wall Street had been expecting {$271 million|$217 million}.
    - The company lost just under {$20 million|$12 million}, against $52.3 million a year before.
    - It delivered about {5,700|3,250} robots.
    - Subscriptions make up {28%|41%} of its sales.
    - It has a backlog of orders worth {$1.9 billion|$1.9 million}.
    - The stock rose {14%|37%} after hours.
    - Tariffs are expected to cost up to {$30 million|$40 million} this year.
    - The firm wants to recruit {600|800} engineers.
    - A second plant is due to open in Monterrey in {2027|2023}.
    - Lumen employs {3,250|5,730} people and holds $740 million in cash.
    - A single grocery chain is responsible for {41%|14%} of revenue.
    - Shares changed hands at $42.15 late on Tuesday.
    - Lumen第二季度营收为{2.864亿|28.64亿}美元。
  quotations:
    - Ferreira promised not to “pass {a single dollar|most} of that on to customers”.
    - '"We will {not pass|pass} a single dollar of that on to customers," the chief executive said.'
  invented: [https://news.example/business/lumen-q3]
- address: attachment:schools.xlsx
  title: schools.xlsx
  parts:
    Results!A1:F7: |
      | School | Pupils | Teachers | Attendance | Pass rate | Budget (£000) |
      | Ashgrove | 842 | 51 | 94.2% | 71.5% | 5310 |
      | Birchfield | 1265 | 73 | 91.8% | 64.0% | 7985 |
      | Cedar Park | 430 | 29 | 96.1% | 82.3% | 2940 |
      | Dunmore | 977 | 55 | 89.4% | 58.7% | 6420 |
      | Elmhurst | 1518 | 88 | 93.0% | 76.9% | 9150 |
      | All schools | 5032 | 296 | 92.5% | 69.7% | 31805 |
  figures:
    - Elmhurst is the biggest school, with {1,518|1,265} pupils.
    - Cedar Park teaches only {430|842} children.
    - Birchfield employs {73|88} teachers.
    - Attendance is lowest at Dunmore, at {89.4%|58.7%}.
    - Cedar Park has the best pass rate, {82%|96%}.
    - Ashgrove's budget is {£5.3 million|£6.4 million}.
    - Together the schools spend almost {£32 million|£38 million}.
    - At Dunmore fewer than {60%|50%} of pupils pass.
    - "@Results!A3:F3 Birchfield's attendance is {91.8%|94.2%}."
    - The five schools have just over 5,000 pupils and 296 teachers.
    - Elmhurst combines 93% attendance with a pass rate of {77%|67%}.
  invented: ["attachment:schools.xlsx#Budget!A1:B4"]
- address: https://encyclopedia.example/wiki/Korvath_Bridge
  title: Korvath Bridge
  text: |
    The **Korvath Bridge** is a [suspension bridge](https://encyclopedia.example/wiki/Suspension_bridge) across the Selm estuary. It opened on 12 September 1974 and has a main span of 1,088 metres (3,570 ft), which was the longest in Europe until 1981.[1] Its towers are 156 m tall.

    ## History

    A crossing was first proposed in 1928. Construction began in 1968 and employed up to 2,400 workers, of whom eleven died. The project cost 310 million crowns, about 40% more than budgeted.[2] Tolls were abolished in 2004.

    ## Traffic

    The bridge was designed for 30,000 vehicles per day. By 2019 it carried an average of 71,500, of which 13% were heavy goods vehicles.[3] It is closed to high-sided vehicles when winds exceed 80 km/h, which happens on about 20 days each year.

    ## Condition

    An inspection in 2015 found that corrosion had reduced the strength of the main cables by 8 to 10 per cent. Each cable contains 11,618 wires. Engineers described the damage as "serious but not yet irreversible".
  figures:
    - The bridge opened to traffic in {1974|1968}.
    - Its main span measures {1,088|1,808} metres.
    - It held the European record until {1981|1991}.
    - The towers rise {156|165} metres above the estuary.
    - The idea of a crossing dates back to {1928|1938}.
    - At the peak of construction {2,400|11,618} people worked on it.
    - Building it cost the lives of {11|20} workers.
    - The final bill of 310 million crowns overshot the budget by about {40%|13%}.
    - Drivers have crossed free of tolls since {2004|2015}.
    - Built for 30,000 vehicles a day, it was carrying more than {70,000|90,000} by 2019.
    - Lorries and other heavy goods vehicles make up {13%|10%} of the traffic.
    - High winds shut it to tall vehicles on roughly {20|80} days a year.
    - Corrosion has cost the cables as much as {10%|40%} of their strength.
    - There are over 11,000 wires in each cable.
  quotations:
    - Engineers called the corrosion "serious but {not yet irreversible|entirely reversible}".
  invented: [https://encyclopedia.example/wiki/Korvath_Tunnel]
- address: https://work.example/remote-work-survey
  title: Where we work now
  text: |
    We polled 6,200 office workers in 11 countries in February 2025.

    Key findings:

    - 52% work in a hybrid pattern
    - 19% are fully remote
    - 29% are in the office full time

    Hybrid workers come in 2.6 days a week on average. Tuesday is the busiest day, when offices are 68% full; on Fridays occupancy sinks to 27%.

    Working from home saves the typical respondent 72 minutes of commuting a day, and they give 40% of that time back to their job. Workers value the option at the equivalent of an 8% pay rise. Forty-three percent would look for another job if ordered back five days a week.

    Managers are less sure. While 84% of employees believe they are as productive at home, only 46% of managers agree. New starters suffer most: those hired remotely received 23% less feedback in their first year. "Proximity is still how most people learn a trade," the authors conclude.
  figures:
    - The study surveyed {6,200|2,600} office workers across 11 countries.
    - A little over half ({52%|68%}) now follow a hybrid pattern.
    - Fully remote staff are a minority, at {19%|29%}.
    - People on hybrid schedules average {2.6|3.6} office days per week.
    - Offices are only {27%|68%} occupied on a Friday.
    - Skipping the commute frees up {72|27} minutes daily.
    - About {40%|46%} of the time saved goes into work.
    - Employees rate the flexibility as worth {8%|19%} of salary.
    - If told to return five days a week, {43%|84%} would start job-hunting.
    - Only {46%|64%} of managers think their people are as productive at home.
    - Remote hires get {23%|32%} less feedback during their first year.
    - There is a perception gap, with 84% of staff but 46% of managers confident about productivity at home.
  quotations:
    - The report concludes that “proximity is still how most people {learn a trade|get promoted}”.
  invented: ["https://work.example/remote-work-survey?edition=2024"]
- address: https://hangye.example/report/chongdianzhuang
  title: 2024年充电基础设施运行情况
  text: |
    截至2024年12月底，全省充电桩保有量达到86.4万台，同比增长48.6%。其中公共充电桩27.9万台，私人充电桩58.5万台。车桩比由上年的2.9比1降至2.4比1。

    全年充电量为74.2亿千瓦时，同比增长52.3%。公共充电桩平均利用率仅为11.7%，节假日高速公路服务区的利用率则高达63%。全省96%的高速公路服务区已建成充电设施，乡镇覆盖率为41%。

    运营商方面，排名前五的企业占据68.2%的市场份额。公共充电平均价格为每千瓦时1.36元，其中服务费0.42元。约有三成运营商实现盈利。

    用户调查共回收问卷12800份。57%的车主遇到过充电桩故障，34%的车主反映车位被燃油车占用。平均每次充电耗时47分钟。

    省能源局副局长韩启明指出：“重建设、轻运维的问题仍然比较突出。”按照规划，到2027年全省将建成充电桩150万台，财政每年安排补贴资金4.5亿元。
  figures:
    - 到2024年底，全省已有充电桩{86.4万|68.4万}台。
    - 充电桩数量一年内增加了{48.6%|52.3%}。
    - 公共桩约{28万|58万}台，其余为私人所有。
    - 全年充电量超过{74亿|84亿}千瓦时。
    - 公共桩的平均利用率只有{11.7%|41%}，闲置严重。
    - 节假日期间，高速服务区的充电桩利用率可达{63%|96%}。
    - 农村仍是短板，乡镇的覆盖率仅{41%|34%}。
    - 市场高度集中，前五大运营商的份额接近{七成|九成}。
    - 车主在公共桩充电，平均每度电要花{1.36|1.63}元。
    - 能够盈利的运营商只占{30%|57%}左右。
    - 在{1.28万|2.18万}份问卷中，57%的车主表示碰到过故障桩。
    - 有{34%|57%}的受访者抱怨燃油车占位。
    - 一次充电平均需要{47|74}分钟。
    - 规划提出，2027年充电桩总量要达到{150万|105万}台。
    - 省财政每年拿出{4.5亿|4.5万}元用于补贴。
    - 车桩比已改善至2.4比1。
    - The province had {864,000|684,000} charging points at the end of 2024.
  quotations:
    - 韩启明承认，“{重建设、轻运维|重数量、轻质量}的问题仍然比较突出”。
  invented: [https://hangye.example/report/huandianzhan]
- address: attachment:年报.pdf
  title: 年报.pdf
  parts:
    page=1: |
      青禾乳业股份有限公司2023年年度报告
      报告期内，公司实现营业收入128.6亿元，较上年同期增长8.3%；归属于上市公司股东的净利润
      9.47亿元，同比下降12.5%。净利润下降主要是由于销售费用增加及原奶减值所致。公司拟向全体
      股东每10股派发现金红利3.8元。董事长在致辞中表示：“我们宁可慢一点，也不在质量上让步。”
    page=2: |
      分产品情况（单位：万元）
      | 产品 | 营业收入 | 毛利率 |
      | 液态奶 | 874,500 | 29.4% |
      | 奶粉 | 256,300 | 45.1% |
      | 冷饮 | 155,200 | 36.8% |
    page=3: |
      公司现有自有牧场26座，奶牛存栏11.2万头，奶源自给率达到64%。全年研发投入1.93亿元，新增
      专利87项。截至期末，公司在职员工14,352人，其中销售人员4,610人。经销商数量为3,280家，
      比年初减少215家。电商渠道收入占比提升至17%。
  figures:
    - "@page=1 青禾乳业2023年营收为{128.6亿|182.6亿}元。"
    - 收入同比增长{8.3%|12.5%}，但利润有所下滑。
    - 归母净利润约{9.5亿|1.9亿}元。
    - 净利润比上年少了{12.5%|17%}。
    - 分红方案为每10股派{3.8|8.3}元。
    - "@page=2 液态奶是第一大业务，收入{87.45亿|25.63亿}元。"
    - 奶粉的毛利率最高，达{45.1%|36.8%}。
    - 冷饮业务贡献了约{15.5亿|1.55亿}元收入。
    - 公司拥有{26|87}座牧场和11.2万头奶牛。
    - 超过{六成|八成}的奶源来自自有牧场。
    - 研发方面全年花费{1.93亿|9.47亿}元。
    - 员工总数约{1.4万|1.8万}人。
    - 经销商一年净减少{215|251}家，剩下3280家。
    - 线上电商已占到收入的{17%|64%}。
  quotations:
    - 董事长强调“宁可慢一点，也不在{质量|价格}上让步”。
  invented: ["attachment:年报.pdf#page=12", "attachment:半年报.pdf"]
- address: https://jiankang.example/shuimian-diaocha
  title: 城市居民睡眠状况调查
  text: |
    本次调查覆盖32个城市，有效样本21,540人。结果显示，受访者平均每晚睡眠6.8小时，平均入睡时间比十年前推迟了55分钟。

    有38.2%的成年人存在不同程度的失眠症状，女性为42.6%，男性为33.5%。六十岁以上人群的夜间易醒比例最高，达到51%。

    手机是影响睡眠的首要因素。76%的受访者睡前使用手机，平均使用时长为68分钟。睡前使用手机超过一小时的人，失眠风险是其他人的1.9倍。

    中小学生的情况同样不容乐观：初中生平均睡眠7.4小时，仅有18%达到国家建议的9小时标准。

    助眠产品市场规模已达4950亿元，但只有12%的失眠者曾经就医。课题负责人陆文博说：“多数人愿意买枕头，却不愿意看医生。”
  figures:
    - 这项调查在{32|23}个城市访问了两万多人。
    - 城市居民每晚平均只睡{6.8|7.4}个小时。
    - 与十年前相比，人们入睡晚了{55|68}分钟。
    - 近{四成|六成}成年人有失眠症状。
    - 女性失眠的比例为{42.6%|33.5%}，明显更高。
    - 在60岁以上的老人中，{51%|76%}夜里容易醒来。
    - 睡前玩手机的人占{76%|67%}。
    - 他们睡前平均要看{68|55}分钟手机。
    - 睡前长时间用手机会使失眠风险升至{1.9|2.9}倍。
    - 初中生中睡眠达标的只有{18%|12%}。
    - 助眠产品已形成近{5000亿|8000亿}元的市场。
    - 真正去就医的失眠者仅占{12%|18%}。
  quotations:
    - 陆文博感叹：“多数人愿意{买枕头|吃安眠药}，却不愿意看医生。”
  invented: [https://jiankang.example/shuimian-diaocha-2023]
- address: https://housing.example/rental-monitor-2025
  title: Rental monitor, spring 2025
  text: |
    # Rental monitor

    The average advertised rent in the region reached €1,342 a month in March, 7.9% more than twelve months before. In the capital it was €1,985. Rents have now risen for 17 consecutive quarters, while wages grew by only 3.4% last year.

    ## Supply

    There were 23,800 homes available to let, 29% fewer than before the pandemic. A typical listing attracts 21 enquiries and is taken within 16 days. Builders completed 31,450 dwellings in 2024, well short of the government's target of 50,000. Short-term holiday lets have absorbed an estimated 18,000 properties.

    ## Tenants

    Renters spend 36% of their take-home pay on housing, against 18% for owners with a mortgage. Some 12% were in arrears at some point during the year. Courts granted 6,915 eviction orders. Among people aged 25 to 34, 44% still live with their parents.

    "We are building for the population we had twenty years ago," said the report's author, Ciara Lindqvist. She expects rents to climb a further 5% by next spring.
  figures:
    - Advertised rents now average {€1,342|€1,432} a month across the region.
    - That is {7.9%|3.4%} up on a year earlier for advertised rents.
    - Tenants in the capital pay nearly {€2,000|€2,500}.
    - Rents have gone up for {17|21} quarters in a row.
    - Wages have lagged, rising {3.4%|7.9%}.
    - The stock of homes to let has shrunk by {29%|36%} since the pandemic.
    - Each listing draws around {21|16} enquiries.
    - Only {31,450|23,800} new dwellings were finished in 2024.
    - The official target is {50,000|60,000} homes.
    - Holiday lets have taken about {18,000|8,000} properties off the market.
    - Housing eats up {36%|44%} of a renter's take-home pay.
    - Mortgage holders spend just {18%|15%}.
    - Some {12%|29%} of tenants fell into arrears.
    - Judges issued almost {7,000|9,000} eviction orders.
    - Of those aged 25 to 34, {44%|12%} have yet to leave their parents' home.
    - Lindqvist forecasts another {5%|9%} rise by next spring.
  quotations:
    - In the author's words, "we are building for the population we had {twenty|fifty} years ago".
  invented: [https://housing.example/rental-monitor-2024, https://housing.example/reports/rental-monitor-2025]
- address: attachment:postmortem.docx
  title: postmortem.docx
  parts:
    section=1: |
      # Checkout outage of 14 May 2025

      Checkout was unavailable for 3 hours and 12 minutes. During that time 41,700 orders failed, with an estimated value of $2.6 million. About 62% of the affected customers came back and bought within a week. Support received 5,380 tickets, nine times its usual daily load.
    section=2: |
      ## Cause

      A configuration change lowered the database connection limit from 500 to 50. The change was approved in 4 minutes by a single reviewer. Error rates passed 90% almost at once, but the alert did not fire for 26 minutes because it averaged over too long a window. Rolling back took a further 95 minutes, as the deployment tool depended on the same database.
    section=3: |
      ## Actions

      We have identified 14 follow-up actions, of which 8 are complete. Configuration changes now go to 5% of servers first. Availability for the quarter was 99.82%, below our objective of 99.95%. We issued $310,000 in goodwill vouchers. The review found that "no individual acted carelessly; the system made the mistake easy."
  figures:
    - Roughly {42,000|47,000} orders failed during the outage.
    - The lost orders were worth an estimated {$2.6 million|$6.2 million}.
    - "@section=1 Within a week, {62%|90%} of those customers had returned to buy."
    - The support team was hit with {5,380|5,830} tickets.
    - "@section=2 The trigger was a change that cut the connection limit to {50|5}."
    - One reviewer signed it off in {4|26} minutes.
    - It was {26|95} minutes before any alert fired.
    - The rollback itself needed {95|59} minutes.
    - More than 90% of requests returned errors.
    - So far {8|11} of the 14 follow-up actions are done.
    - New configuration is now tried on {5%|62%} of servers before the rest.
    - Quarterly availability slipped to {99.82%|99.28%}, missing the 99.95% objective.
    - Customers were given {$310,000|$2.6 million} in vouchers.
    - The incident happened on 14 May {2025|2024}.
  quotations:
    - The review concluded that “no individual acted {carelessly|responsibly}”.
    - Its verdict was that “the system made the mistake {easy|inevitable}”.
  invented: ["attachment:postmortem.docx#section=6", "attachment:postmortem-v2.docx"]
- address: https://energy.example/heat-pumps/field-trial
  title: What we learned from 742 heat pumps
  text: |
    The trial installed heat pumps in 742 homes and monitored them for two winters. The median unit delivered 2.94 units of heat for each unit of electricity. On the coldest days, efficiency dipped to 2.44.

    Installation cost £12,100 on average before the £7,500 government grant, and took between 2 and 4 days. Radiators had to be replaced in 93% of homes. Only 15% needed extra insulation.

    Households that moved from oil saved £460 a year. Those that moved from gas saved just £85, because electricity costs 3.9 times as much as gas per kilowatt-hour. Carbon emissions from heating were cut by 71%.

    At the end of the trial, 85% of participants said they would recommend a heat pump to a friend. Noise bothered 6%. Twenty-two units broke down at least once. The project manager's summary: "There is no type of house that cannot have one."
  figures:
    - Researchers tracked {742|472} homes through two winters.
    - A typical heat pump produced about {2.9|3.9} units of heat per unit of electricity.
    - Even in the coldest weather, efficiency held at {2.44|2.94}.
    - The average installation came to just over {£12,000|£14,000}.
    - A government grant covers {£7,500|£5,700} of that.
    - New radiators were needed in {93%|15%} of cases.
    - Additional insulation was required in only {15%|6%} of the houses.
    - Switching from oil cut bills by {£460|£85} a year.
    - Former gas users were a mere {£85|£460} better off.
    - Electricity is nearly {4|6} times the price of gas.
    - Heating emissions fell {71%|85%}.
    - Most owners ({85%|93%}) would recommend the technology to friends.
    - Just {6%|15%} were troubled by noise.
    - There were breakdowns in {22|32} of the units.
    - Fitting one takes 2–4 days.
    - 试验中，供暖的碳排放减少了{71%|77%}。
  quotations:
    - According to the project manager, “there is {no type of house|hardly any flat} that cannot have one”.
  invented: [https://energy.example/heat-pumps/field-trial-results]
- address: attachment:annual-report.pdf
  title: annual-report.pdf
  parts:
    page=4: |
      Letter from the director
      The museum welcomed 1,274,506 visitors in 2024, the most in its 130-year history. Overseas
      tourists made up 38 per cent of them, and school groups brought 96,200 children through
      our doors. The textile exhibition alone sold 211,000 tickets. Membership grew by 6 per
      cent to 48,900. Our aim remains "to be the city's living room, not its attic".
    page=9: |
      Statement of income (in thousands of euros)
      Public grant 14,820
      Ticket sales 9,365
      Shop and restaurant 4,110
      Donations and legacies 2,748
      Total income 31,043
    page=12: |
      The collection
      We acquired 356 objects and lent 1,140 to other institutions. Conservators treated 820
      items. To date, 64 per cent of the collection has been photographed and published online.
      Repairs to the roof, which will begin in 2026, are expected to cost EUR 18.5 million. Energy
      consumption was 12 per cent lower following the switch to LED lighting.
  figures:
    - "@page=4 A record {1.27 million|1.72 million} people visited the museum in 2024."
    - Tourists from abroad accounted for {38%|64%} of visitors.
    - More than {96,000|211,000} children came on school trips.
    - The textile show sold {211,000|121,000} tickets.
    - The museum now has {48,900|49,800} members, up 6%.
    - "@page=9 Its public grant was worth {€14.8 million|€9.4 million}."
    - Donations and legacies added about {€2.7 million|€4.1 million}.
    - Income totalled {€31 million|€31 billion}.
    - The shop and restaurant earned {€4,110,000|€4,410,000}.
    - It made {356|820} acquisitions and lent out 1,140 objects.
    - Nearly two thirds ({64%|38%}) of the collection can be seen online.
    - Fixing the roof will cost some {€18.5 million|€15.8 million}.
    - Work on the roof starts in {2026|2028}.
    - LED lighting trimmed energy use by {12%|6%}.
  quotations:
    - The director wants it to be “the city’s {living room|front door}, not its attic”.
  invented: ["attachment:annual-report.pdf#page=40"]
- address: attachment:channels.csv
  title: channels.csv
  parts:
    A1:E6: |
      | Channel | Visitors | Signups | Conversion rate | Spend |
      | Search | 184220 | 5895 | 0.032 | 61400 |
      | Social | 97310 | 1168 | 0.012 | 48750 |
      | Email | 22480 | 1933 | 0.086 | 3200 |
      | Referral | 15640 | 860 | 0.055 | 12900 |
      | Podcasts | 8905 | 214 | 0.024 | 27500 |
  figures:
    - Search sent about {184,000|97,000} visitors.
    - Email converts best, at {8.6%|5.5%}.
    - Social produced only {1,168|1,933} signups.
    - The company spent {$48,750|$61,400} on social.
    - Podcasts brought in {214|860} signups for $27,500.
    - Referral traffic has a conversion rate of {5.5%|3.2%}.
    - "@A4:E4 Email cost just {$3,200|$2,300}."
    - Search delivered close to {5,900|6,900} signups.
    - Fewer than 9,000 visitors came from podcasts.
  invented: ["attachment:channel.csv"]
- address: https://science.example/news/octopus-nursery
  title: Deep-sea nursery shelters thousands of octopuses
  text: |
    Scientists have counted 5,718 octopuses brooding eggs at a single site 3,200 metres below the surface, and think the whole colony may number 20,000. The animals gather around warm springs, where the water reaches 11 °C; the surrounding sea is 1.6 °C.

    Warmth speeds development. Eggs at the springs hatched after 21 months on average, whereas in the cold they would need at least five years. Each female lays about 60 eggs and dies soon after they hatch.

    The team made 14 dives with a robotic submarine between 2019 and 2022, recording 430 hours of video. The work cost $3.8 million. Only 26% of the sea floor has been mapped in detail, so other nurseries probably exist.

    "We found it by accident, in the last hour of the last dive," said the expedition's leader, Noor Haddad. The site was given protected status in 2024.
  figures:
    - The researchers counted more than {5,700|7,500} brooding octopuses.
    - The nursery lies {3,200|2,300} metres down.
    - The full colony could be as large as {20,000|200,000} animals.
    - Springs warm the water to {11|21} °C.
    - There the eggs hatch in about {21|14} months.
    - A female produces roughly {60|430} eggs.
    - It took {14|26} dives by a robot submarine to survey the site.
    - The team came away with {430|340} hours of footage.
    - The project had a price tag of {$3.8 million|$8.3 million}.
    - Detailed maps exist for just {26%|62%} of the ocean floor.
    - The area has been protected since {2024|2019}.
  quotations:
    - '"We found it by accident, in the {last hour of the last|first hour of the first} dive," Haddad recalled.'
  invented: [https://science.example/news/octopus-garden]
- address: https://wuliu.example/kuaidi-2024
  title: 2024年快递行业发展报告
  text: |
    2024年，全国快递业务量累计完成1745亿件，同比增长21.5%；业务收入1.4万亿元，同比增长13.8%。单件平均价格降至8.02元，较五年前下降了32%。单日最高处理量达到7.29亿件。

    农村市场增长更快。建制村快递服务覆盖率达到95%，全年寄递农产品带动销售额9200亿元。跨境业务量为38.9亿件，占总量的2.2%。

    时效方面，全程平均时限为53.6小时，72小时准时率为84.3%。用户满意度得分84.6分。有效申诉中，快件丢失占37%，损毁占28%，延误占19%。

    全行业从业人员约460万人。调查显示，快递员平均每天工作10.5小时，月均收入6300元，仅有43%参加了工伤保险。全国已投入无人配送车4100辆。

    报告认为，“以价换量的竞争方式已经难以为继”。电子运单基本实现全覆盖，可循环包装的使用比例仍不足5%。
  figures:
    - 2024年全国共寄出{1745亿|1475亿}件快递。
    - 业务量比上年增加{21.5%|13.8%}。
    - 行业收入达到{1.4万亿|1.4亿}元。
    - 每件快递的平均价格只有{8|6}元左右。
    - 五年间，单件价格跌了{32%|37%}。
    - 最忙的一天处理了超过{7亿|9亿}件包裹。
    - 快递服务已覆盖{95%|84.3%}的建制村。
    - 快递带动农产品销售{9200亿|2900亿}元。
    - 跨境件仅占总量的{2.2%|5%}。
    - 一件快递平均{53.6|72}小时送达。
    - 申诉最多的问题是丢失，占{37%|28%}。
    - 全行业约有{460万|640万}名从业者。
    - 快递员日均工作{10.5|12.5}小时，月收入约6300元。
    - 参加工伤保险的快递员只有{43%|19%}。
    - 投入使用的无人配送车已有{4100|6300}辆。
    - China's couriers handled {174.5 billion|17.45 billion} parcels in 2024.
  quotations:
    - 报告直言，“以价换量的竞争方式{已经难以为继|仍将长期持续}”。
  invented: [https://wuliu.example/kuaidi-2025]
- address: attachment:养老调研.pdf
  title: 养老调研.pdf
  parts:
    page=1: |
      滨海区养老服务调研报告
      截至2024年末，全区60岁及以上户籍老年人口为28.7万人，占户籍总人口的31.4%。其中80岁以上
      高龄老人4.6万人，独居老人2.3万人。预计到2030年，老年人口将增至35万人。在受访老人中，
      89%希望居家养老，只有7%愿意入住机构。
    page=2: |
      全区现有养老机构63家，床位11,850张，平均入住率为58%。机构月均收费5,400元，而企业退休
      人员月均养老金为3,900元。持证护理员共1,720人，缺口约2,500人，年流失率高达26%。一位院长
      反映：“招人难，留人更难，年轻人干不满三个月。”
    page=3: |
      区财政全年投入养老服务资金2.15亿元，比上年增长14%。已建成社区食堂112个，日均服务1.8万
      人次。完成适老化改造3,460户，每户最高补贴8,000元。长期护理保险已惠及9,300名失能老人。
  figures:
    - "@page=1 滨海区的户籍老人已有{28.7万|35万}人。"
    - 老年人占户籍人口的比重超过{三成|四成}。
    - 独居的老人有{2.3万|4.6万}人。
    - 到2030年，老年人口预计达到{35万|53万}。
    - 近{九成|六成}受访老人更愿意在家养老。
    - "@page=2 全区{63|112}家养老机构共提供11850张床位。"
    - 机构的入住率只有{58%|26%}。
    - 住养老机构每月平均要花{5400|4500}元。
    - 退休职工的养老金每月仅{3900|5400}元。
    - 护理员还缺约{2500|3500}人。
    - 每年有{26%|14%}的护理员流失。
    - 区财政一年为养老服务花了{2.15亿|2.51亿}元。
    - 社区食堂已开办{112|63}个。
    - 适老化改造每户最多可获{8000|9300}元补贴。
    - 有{9300|3460}名失能老人享受到长期护理保险。
  quotations:
    - 有院长诉苦：“招人难，留人更难，年轻人干不满{三个月|一个月}。”
  invented: ["attachment:养老调研.pdf#page=5", "attachment:养老规划.pdf"]
- address: https://dushu.example/yuedu-baogao
  title: 全民阅读调查结果发布
  text: |
    调查显示，去年成年居民人均阅读纸质图书4.79本，阅读电子书3.52本。综合阅读率为82.1%，比前一年提高0.2个百分点。

    成年人每天花在手机上的时间为108分钟，读书时间则为24分钟。有38.5%的人养成了听书的习惯。45.6%的读者仍然偏爱纸质书。

    未成年人的人均阅读量为11.65本。城乡差距依然明显：城镇居民图书阅读率为68.4%，农村居民为50.3%。

    全国共有公共图书馆3248个，全年借阅7.8亿册次。图书零售市场规模为1129亿元，其中短视频电商渠道增长27.6%，实体书店销售下滑9.4%。研究院院长评价说：“读的人多了，读得深的人却没有变多。”
  figures:
    - 成年人一年平均读{4.79|3.52}本纸质书。
    - 电子书的人均阅读量约为{3.5|5.3}本。
    - 综合阅读率升至{82.1%|68.4%}。
    - 人们每天看手机{108|180}分钟，读书却只有24分钟。
    - 近{四成|六成}成年人习惯听书。
    - 更喜欢纸质书的读者占{45.6%|38.5%}。
    - 未成年人读得更多，人均{11.65|16.15}本。
    - 农村的图书阅读率只有{50.3%|68.4%}。
    - 全国的公共图书馆已超过{3200|4200}个。
    - 图书零售市场的规模为{1129亿|1192亿}元。
    - 实体书店的销售额减少了{9.4%|27.6%}。
  quotations:
    - 院长认为，“读的人多了，读得深的人{却没有变多|也越来越多}”。
  invented: [https://dushu.example/yuedu-baogao/2023]
- address: https://cycling.example/city-counts-2025
  title: Cycling in Varnholm, ten years on
  text: |
    # Ten years of the cycle plan

    Residents now make 27% of all trips by bicycle, up from 14% in 2015. Over the same period the share of trips by car dropped from 49% to 36%. The busiest counter, on Queen's Bridge, registered 4.3 million crossings last year.

    ## What was built

    The city has laid 212 kilometres of protected lanes and installed 38,500 parking stands. The programme cost €164 million, of which the national government paid 45%. Some 2,900 car parking spaces were removed.

    ## Effects

    Serious injuries per kilometre cycled have fallen by 58%. Seven cyclists were killed in 2024. Nitrogen dioxide at the roadside is 23% lower. Shops on rebuilt streets saw takings rise 11%, although 64% of their owners had opposed the works. Economists value the health gains at €92 million a year.

    "Nobody who was against it wants the old street back," said deputy mayor Ilse Brandvold. The next phase adds 80 kilometres by 2031.
  figures:
    - Bicycles now carry {27%|36%} of all trips in the city.
    - In 2015 the cycling share was only {14%|11%}.
    - The car's share has slid to {36%|39%}.
    - Queen's Bridge saw {4.3 million|3.4 million} bike crossings last year.
    - Varnholm has built more than {200|300} km of protected lanes.
    - It added {38,500|2,900} stands for parking bikes.
    - The whole programme came to {€164 million|€92 million}.
    - National government picked up {45%|64%} of the bill.
    - Drivers lost about {2,900|3,900} parking spaces.
    - The risk of serious injury is down {58%|23%} per kilometre.
    - Roadside nitrogen dioxide has declined by {23%|32%}.
    - Takings in shops on the rebuilt streets went up {11%|27%}.
    - Beforehand, {64%|46%} of shop owners were opposed.
    - The health benefits are put at {€92 million|€92 billion} annually.
    - Another 80 kilometres are planned by {2031|2028}.
    - There were 7 cycling deaths in 2024.
  quotations:
    - The deputy mayor says that "nobody who was against it {wants the old street back|regrets the change}".
  invented: [https://cycling.example/city-counts-2024, https://cycling.example/varnholm]
- address: attachment:security-survey.pdf
  title: security-survey.pdf
  parts:
    page=2: |
      Summary of findings
      We interviewed 2,180 small businesses between August and November 2024. Forty-three per
      cent had suffered a cyber attack in the previous twelve months. Phishing was involved in
      85 per cent of incidents, and ransomware in 6 per cent. The average cost of the most
      disruptive breach was £3,550, rising to £12,600 among firms that lost data.
    page=3: |
      Defences
      Two-factor authentication is required by 40 per cent of businesses, and 71 per cent keep
      backups in the cloud. Only 19 per cent trained their staff during the year. A written
      incident plan exists at 23 per cent. Insurance against cyber risks is held by 45 per cent,
      at a median premium of £780.
    page=4: |
      Recovery
      Most victims (77 per cent) were back to normal within 24 hours. Where ransomware was used,
      recovery took 19 days on average and the median demand was £46,000. Just 112 firms
      reported an incident to the police. One owner told us: "I assumed we were too small for
      anyone to bother with."
  figures:
    - The survey is based on interviews with {2,180|2,810} small firms.
    - "@page=2 Some {43%|71%} had been attacked in the past year."
    - Phishing played a part in {85%|77%} of incidents.
    - Ransomware featured in just {6%|19%}.
    - A firm's most disruptive breach cost about {£3,500|£5,300} on average.
    - For those that lost data, the cost climbed to {£12,600|£46,000}.
    - "@page=3 Only {40%|23%} insist on two-factor authentication."
    - Cloud backups are more common, at {71%|85%}.
    - Fewer than {20%|10%} gave staff any training.
    - Just {23%|45%} have an incident plan in writing.
    - Cyber insurance typically carries a premium of {£780|£870}.
    - Within 24 hours, {77%|43%} of victims were operating normally again.
    - Recovering from ransomware took an average of {19|24} days.
    - Attackers demanded a median of {£46,000|£64,000}.
    - The police heard from only {112|212} of the businesses.
  quotations:
    - One owner had “assumed we were too {small|careful} for anyone to bother with”.
  invented: ["attachment:security-survey.pdf#page=14", "attachment:security-report.pdf"]
- address: https://farming.example/coffee-outlook
  title: Coffee market outlook
  text: |
    World coffee production is forecast at 174.9 million bags this season, 4.1% above the last. Brazil will harvest 66.4 million bags and Vietnam 30.1 million. Consumption is expected to reach 168.1 million bags, leaving stocks at their lowest in 25 years.

    Arabica futures peaked at $4.31 a pound in February, having gained 70% during 2024. Supermarket prices have followed more slowly and are up 18%. Growers receive around 9% of the retail price.

    About 12.5 million farms grow the crop, and 84% of them are smaller than two hectares. The average farmer is 55 years old. Researchers warn that warming could make half of today's growing land unsuitable by 2050.

    China is the fastest-growing market, with demand expanding 15% a year; it now has 49,700 branded coffee shops. "The age of cheap coffee is behind us," said analyst Rafael Okonjo.
  figures:
    - Global output should reach almost {175 million|185 million} bags this season.
    - Production is set to grow by {4.1%|15%}.
    - Brazil's harvest is put at {66.4 million|30.1 million} bags.
    - Vietnam will contribute about {30 million|66 million}.
    - The world is expected to consume {168 million|186 million} bags.
    - Stocks have not been this low for {25|55} years.
    - Arabica hit {$4.31|$3.41} per pound in February.
    - Prices on supermarket shelves have risen {18%|70%}.
    - Only about {9%|18%} of the retail price goes to growers.
    - Coffee is grown on some {12.5 million|15.2 million} farms.
    - Most farms ({84%|48%}) cover less than two hectares.
    - By {2050|2040}, 50% of the land now used could be unsuitable.
    - Chinese demand is growing by {15%|9%} annually.
    - China has nearly {50,000|60,000} branded coffee shops.
    - 巴西本季的咖啡产量预计为{6640万|6460万}袋。
  quotations:
    - As one analyst put it, "the age of {cheap|good} coffee is behind us".
  invented: [https://farming.example/cocoa-outlook]
- address: attachment:board-update.pptx
  title: board-update.pptx
  parts:
    slide=2: |
      Highlights
      - Annual recurring revenue: $8.4M, up 62% year on year
      - 1,310 paying customers
      - Net revenue retention 114%
      - Monthly churn down to 1.6%
    slide=3: |
      Cash
      - $11.2M in the bank
      - Burning $470K a month
      - Runway of 24 months
      - Gross margin 78%
    slide=4: |
      Team
      - 67 employees, 29 of them in engineering
      - 12 open roles
      - Offer acceptance rate 83%
  figures:
    - "@slide=2 Recurring revenue stands at {$8.4 million|$11.2 million}."
    - It has grown {62%|78%} in a year.
    - The company has about {1,300|1,600} paying customers.
    - Net retention is a healthy {114%|141%}.
    - Churn has fallen to {1.6%|2.6%} a month.
    - "@slide=3 There is {$11.2 million|$8.4 million} in the bank."
    - Monthly burn is {$470,000|$47,000}.
    - That gives {24|12} months of runway.
    - Gross margin is {78%|83%}.
    - Engineering accounts for {29|39} of the 67 staff.
    - Candidates accept {83%|62%} of offers.
  invented: ["attachment:board-update.pptx#slide=9"]
- address: attachment:clinics.xlsx
  title: clinics.xlsx
  parts:
    Waits!A1:E6: |
      | Clinic | Referrals | Median wait (days) | Seen on time | Complaints |
      | Cardiology | 3412 | 38 | 0.81 | 27 |
      | Dermatology | 5876 | 94 | 0.46 | 112 |
      | Neurology | 1958 | 121 | 0.39 | 64 |
      | Orthopaedics | 7230 | 76 | 0.58 | 143 |
      | Paediatrics | 2645 | 22 | 0.93 | 15 |
  figures:
    - Neurology patients wait longest, a median of {121|94} days.
    - Orthopaedics received {7,230|5,876} referrals.
    - Paediatrics sees {93%|81%} of its patients on time.
    - Only {46%|58%} of dermatology patients are seen on time.
    - Cardiology drew {27|38} complaints.
    - "@Waits!A3:E3 Dermatology had almost {5,900|6,900} referrals."
    - The typical wait in orthopaedics is {76|67} days.
    - Neurology had fewer than 2,000 referrals but 64 complaints.
  invented: ["attachment:clinics.xlsx#Staff!A1:C4"]
- address: https://history.example/wiki/Great_Fire_of_Aldmouth
  title: Great Fire of Aldmouth
  text: |
    The **Great Fire of Aldmouth** began in a rope works on 3 October 1887 and burned for 31 hours.[1] It destroyed 2,650 buildings across 140 hectares and left 19,000 people homeless, out of a population of 54,000. The official death toll was 87, though historians believe it was nearer 300.

    ## Aftermath

    Losses were assessed at £4.6 million, of which only 35% was insured; nine insurers went bankrupt.[2] A relief fund raised £612,000. Rebuilding took until 1895. The new building code banned timber fronts and required streets to be at least 18 metres wide. A newspaper of the day wrote that the town had been "wiped from the shore like chalk from a slate".
  figures:
    - The fire broke out in October {1887|1878}.
    - It raged for {31|13} hours.
    - More than {2,600|3,600} buildings were lost.
    - Some {19,000|54,000} residents were made homeless.
    - Officially, {87|140} people died.
    - Historians put the true toll at about {300|900}.
    - The damage was valued at {£4.6 million|£6.4 million}.
    - Insurance covered just {35%|53%} of the losses.
    - Donors gave {£612,000|£216,000} to a relief fund.
    - Reconstruction was not complete until {1895|1905}.
    - Streets afterwards had to be {18|31} metres wide or more.
  quotations:
    - One paper described a town “wiped from the {shore like chalk from a slate|map in a single night}”.
  invented: [https://history.example/wiki/Great_Flood_of_Aldmouth]
- address: https://jiuye.example/biyesheng-2025
  title: 2025届高校毕业生就业报告
  text: |
    2025届全国高校毕业生规模预计达1222万人，比上一届增加43万人。截至5月，已有56.3%的毕业生落实去向。考研报名人数为388万，连续第二年下降；国家公务员考试的报名人数则增至341万。

    本科毕业生平均起薪为6199元，硕士为9870元。人工智能岗位的招聘需求增长了36.8%，房地产岗位减少了22.4%。

    在求职意向上，47.7%的学生首选国有企业，选择民营企业的只有12.5%。愿意到三线及以下城市工作的比例升至29%。毕业生平均投递简历64份，获得面试机会5.2次。有实习经历者的签约率高出17个百分点。

    报告负责人许文静认为：“求稳已经成为这一代毕业生最鲜明的心态。”各地共发放扩岗补助58亿元，举办招聘会9.6万场。
  figures:
    - 今年的高校毕业生将达到{1222万|1322万}人。
    - 这比上届多了{43万|34万}人。
    - 到5月份，落实去向的毕业生占{56.3%|47.7%}。
    - 报名考研的人数降至{388万|341万}。
    - 国家公务员考试吸引了{341万|431万}人报名。
    - 本科生的起薪平均约{6200|9900}元。
    - 硕士毕业生起薪为{9870|8970}元。
    - 人工智能相关岗位需求上涨{36.8%|22.4%}。
    - 房地产行业的岗位缩减了{22.4%|29%}。
    - 近{五成|七成}学生把国企作为首选。
    - 想去民营企业的仅有{12.5%|21.5%}。
    - 有{29%|56.3%}的人愿意去三线及以下城市。
    - 每名毕业生平均要投{64|46}份简历。
    - 实习经历能让签约率提高{17|27}个百分点。
    - 各地发放的扩岗补助合计{58亿|85亿}元。
    - Some {12.2 million|1.22 million} students will graduate in 2025.
  quotations:
    - 许文静指出，“{求稳|求变}已经成为这一代毕业生最鲜明的心态”。
  invented: [https://jiuye.example/biyesheng-2026]
- address: attachment:光伏项目可研.pdf
  title: 光伏项目可研.pdf
  parts:
    page=1: |
      项目概况
      本项目位于青川县，占地4,200亩，规划装机容量200兆瓦，配套储能40兆瓦时。当地年均日照时数
      为2,860小时。项目建成后，预计年均发电量3.1亿千瓦时，可满足约12万户家庭的用电需求，每年
      减少二氧化碳排放25.6万吨。
    page=2: |
      投资与收益
      项目总投资8.6亿元，其中组件采购占42%，银行贷款比例为70%。上网电价按每千瓦时0.31元测算，
      年均营业收入9,610万元，内部收益率为7.8%，投资回收期11.4年。建设工期为14个月，施工期间
      可提供就业岗位650个。评审专家提醒：“电价下行是本项目面临的最大风险。”
  figures:
    - "@page=1 电站的装机容量为{200|400}兆瓦。"
    - 项目需要用地{4200|2860}亩。
    - 青川县每年的日照接近{2900|3900}小时。
    - 电站每年可发电约{3.1亿|8.6亿}千瓦时。
    - 这些电量够{12万|21万}户家庭使用。
    - 每年可减排二氧化碳超过{25万|35万}吨。
    - "@page=2 项目共需投资{8.6亿|6.8亿}元。"
    - 资金中有{七成|五成}来自银行贷款。
    - 组件采购占总投资的{42%|70%}。
    - 预计每年收入约{9600万|9.6亿}元。
    - 内部收益率达到{7.8%|8.7%}。
    - 收回投资需要{11.4|14}年。
    - 施工期能带来{650|560}个就业岗位。
  quotations:
    - 专家提醒，“{电价下行|组件涨价}是本项目面临的最大风险”。
  invented: ["attachment:光伏项目可研.pdf#page=8"]
- address: https://dianying.example/shichang-pandian
  title: 年度电影市场盘点
  text: |
    全年电影总票房为425.02亿元，同比下降22.6%；观影人次10.1亿。国产影片票房占比为78.7%。全年共上映新片497部，其中票房过亿元的有79部。

    平均票价为42.1元。全国银幕总数达到90968块，新增影院1026家，同时有638家影院关停。春节档贡献票房80.2亿元，暑期档为116.4亿元。

    观众结构正在变化：女性观众占58%，25岁以下观众的比例从五年前的38%降到21%。人均观影频次为2.3次。一位影院经理说：“不是观众不爱电影，而是值得出门的电影太少。”
  figures:
    - 全年票房收入约{425亿|452亿}元。
    - 总票房比上年下滑了{22.6%|38%}。
    - 观影人次刚刚超过{10亿|12亿}。
    - 国产片拿下了近{八成|六成}票房。
    - 一年里有{497|638}部新片上映。
    - 一张电影票平均卖{42|52}元。
    - 全国银幕已超过{9万|10万}块。
    - 关停的影院有{638|1026}家。
    - 暑期档票房为{116.4亿|80.2亿}元。
    - 女性占观众的{58%|21%}。
    - 25岁以下的年轻观众只剩{21%|12%}。
  quotations:
    - 有影院经理感慨，“不是观众不爱电影，而是{值得出门的电影太少|票价实在太贵}”。
  invented: [https://dianying.example/shichang-pandian-2]
