# Model-labelled, with invented sources.
- address: https://coastalferries.example/annual-review-2025
  title: Skerry Sound Ferries, annual review 2025
  text: |
    # A year on the water

    Our 14 vessels carried 3,268,400 passengers and 871,250 cars in 2025. Passenger numbers were 6.3% higher than in 2024, helped by a dry summer. Freight was weaker: we shipped 52,700 lorries, a fall of 3.8%, after the quarry on Hallay closed.

    ## Reliability

    Of 41,960 scheduled sailings, 2,315 were cancelled. Weather accounted for 71% of cancellations and mechanical faults for 22%. Of the sailings that ran, 93.4% arrived within ten minutes of the timetable. The average ship is now 27 years old, and the oldest, the MV Fulmar, entered service in 1984.

    ## Money

    Fares brought in £58.7 million, and the government's operating grant a further £36.2 million. Fuel cost £17.9 million. Repairs and dry-docking came to £12.45 million, against £9.1 million a year earlier.

    Two battery-electric ships have been ordered for a combined £84 million. Each will take 450 passengers and 95 cars.

    "We are running a modern timetable with a museum's worth of ships," said managing director Ishbel Rennie. "Islanders have been more patient than we deserve."
  figures:
    - Nearly {3.3 million|33 million} people travelled with the company in 2025, along with 871,250 cars.
    - A dry summer helped lift passenger traffic by {6.3%|3.8%}.
    - The closure of the Hallay quarry hurt freight, which slipped 3.8% to {52,700|57,200} lorries.
    - The operator called off {2,315|2,135} of its roughly 42,000 planned crossings.
    - Breakdowns were behind {22%|71%} of cancelled sailings, far fewer than bad weather.
    - Punctuality was respectable, with {93%|83%} of the crossings that went ahead no more than ten minutes late.
    - The 14-strong fleet is ageing, at {27|37} years on average.
    - Ticket income of {£58.7 million|£84 million} was topped up by a £36.2 million public subsidy.
    - The repair bill climbed from £9.1 million to {£12.45 million|£17.9 million} in a single year.
    - Keeping the ships fuelled cost almost {£18 million|£1.8 million}.
    - The pair of electric ferries on order will cost £84 million and have room for {450|540} passengers and 95 cars apiece.
    - The MV Fulmar has been sailing since {1984|1994}.
  quotations:
    - Rennie admits to "running a modern timetable with a {museum's|scrapyard's} worth of ships".
    - In the managing director's words, "Islanders have been {more patient than we deserve|more patient than we expected}".
  invented: [https://coastalferries.example/annual-review-2026]
- address: https://journals.example/ortho/2025/prehab-knee
  title: Supervised exercise before total knee replacement, a randomised trial
  text: |
    # Abstract

    Background: Waiting lists for knee replacement are long, and patients lose strength while they wait.

    Methods: We screened 1,127 adults at 11 hospitals and randomly assigned 684 to 12 weeks of supervised exercise (n = 343) or usual care (n = 341). Mean age was 68.4 years and 59.2% were women. The primary outcome was length of hospital stay.

    Results: Mean stay was 2.7 days with exercise and 3.6 days with usual care (difference 0.9 days; 95% CI 0.5 to 1.3). Discharge to a rehabilitation facility was needed by 8.5% of the exercise group and 15.8% of controls. Readmission within 30 days did not differ significantly (4.4% vs 5.3%; p = 0.58). At six months, the exercise group walked a mean of 412 metres in the six-minute test, compared with 387 metres for controls. Overall, 76.1% of those assigned to exercise attended at least two thirds of their sessions. There were 17 minor adverse events during training, mostly muscle strains. The programme cost $640 per participant and reduced hospital costs by $1,870 per participant.

    Conclusions: Exercise before surgery shortened hospital stay at modest cost. Whether the benefit extends to frail patients remains uncertain.
  figures:
    - The trial randomised {684|1,127} patients across 11 hospitals.
    - Participants were {68|86} years old on average, and 59% were female.
    - Those who trained beforehand went home after {2.7|2.1} days on average, against 3.6 for everyone else.
    - The saving of 0.9 days has a confidence interval of 0.5 to {1.3|1.8}.
    - Only {8.5%|4.4%} of exercisers had to move on to a rehabilitation facility.
    - Under usual care, about {16%|26%} were discharged to rehabilitation.
    - Thirty-day readmissions were much the same in the two arms, at 4.4% and {5.3%|15.8%}.
    - Half a year on, patients who had exercised covered {412|387} metres in the walking test.
    - Adherence was good, with {76%|59%} turning up to at least two thirds of the classes.
    - The authors record {17|71} minor injuries or other adverse events in training.
    - For an outlay of $640 a head, hospitals saved {$1,870|$18,700}.
    - The supervised course lasted {12|16} weeks and was offered to 343 people.
  quotations:
    - The authors caution that "whether the benefit extends to {frail|younger} patients remains uncertain".
  invented: [https://journals.example/ortho/2025/prehab-hip]
- address: https://farmdesk.example/news/cocoa-harvest-montavera
  title: Disease and drought cut Montavera's cocoa crop
  text: |
    # Disease and drought cut the cocoa crop

    Montavera harvested 412,000 tonnes of cocoa in the season just ended, the Cocoa Board said on Tuesday, down from 538,000 tonnes the season before and the smallest crop since 2009. Rainfall in the western belt was 31 per cent below normal. Swollen shoot virus has now infected 186,000 hectares, or 19 per cent of the planted area.

    Scarcity has been good for the treasury. Export earnings rose to $2.86 billion from $1.94 billion as the average export price reached $7,350 a tonne. Growers saw less of the windfall: the fixed farmgate price is $3,100 a tonne. The board believes that some 45,000 tonnes were smuggled over the border, where buyers pay more.

    About 620,000 households grow cocoa, on plots averaging 1.6 hectares. A survey by the growers' union found that 64 per cent earn less than a living income and that only 12 per cent have ever had a bank loan.

    The board plans to hand out 28 million disease-tolerant seedlings over three years, backed by a $150 million development loan.

    "The price went up in the city and the trees died in the village," said Amara Quist, who leads the union. A spokesman for the board said the farmgate price would be reviewed before the next main harvest.
  figures:
    - At {412,000|538,000} tonnes, the latest harvest was the country's poorest since 2009.
    - The western growing region got {31%|19%} less rain than usual.
    - Swollen shoot has spread to {186,000|168,000} hectares, 19% of all land under cocoa.
    - Despite the poor crop, exports earned {$2.9 billion|$2.9 million}, up from $1.9 billion.
    - Farmers are paid {$3,100|$3,700} a tonne for beans that fetch $7,350 abroad.
    - Smugglers are thought to have taken {45,000|450,000} tonnes out of the country.
    - The crop supports more than {600,000|700,000} families.
    - Farms are tiny, just {1.6|2.6} hectares on average.
    - According to the union, {64%|12%} of growers fall short of a living income.
    - Credit is scarce, and a mere {12%|21%} have ever borrowed from a bank.
    - A $150 million loan will support the distribution of {28 million|2.8 million} hardier seedlings.
    - The previous season had yielded about {540,000|410,000} tonnes.
  quotations:
    - As union leader Amara Quist put it, "the price went up in the city and the trees {died|burned} in the village".
  invented: [https://farmdesk.example/news/coffee-harvest-montavera]
- address: https://nightsky.example/reports/light-pollution-count
  title: What the winter star count found
  text: |
    # The winter star count

    This February 9,482 volunteers counted the stars that they could see inside Orion, sending in 15,730 observations. Just over half of the observations (52.6%) reported ten stars or fewer, which we class as severe light pollution. Only 3.9% came from truly dark skies, with more than 30 stars visible.

    Satellite readings tell a similar story. The lit area of the country has grown by 2.2% a year over the past decade. Street lamps are responsible for about 23% of the light that escapes upward; shop signs, sports grounds and warehouses make up much of the rest.

    ## What works

    Aldermoor replaced 18,600 street lamps with shielded, warm-coloured fittings at a cost of €7.4 million. Sky brightness over the town dropped 37%, and the electricity bill fell by €920,000 a year. Traps near the new lamps caught 44% fewer moths than traps near the old ones. Police recorded no change in night-time crime. In a poll of 1,250 residents, 78% preferred the new lighting and 14% found it too dim.

    So far 46 of the country's 290 municipalities have adopted a lighting plan.

    "This is the only kind of pollution that ends the moment you flick a switch," said the survey's coordinator, Dr Teodor Vask.
  figures:
    - Almost {9,500|95,000} people joined this year's count.
    - Between them they filed {15,730|15,370} reports.
    - Severe light pollution showed up in {53%|37%} of observations.
    - Really dark skies, where over 30 stars can be seen in Orion, made up just {3.9%|2.2%} of the returns.
    - Seen from orbit, the illuminated area is expanding by {2.2%|3.2%} annually.
    - Street lighting is only part of the problem, producing roughly {23%|44%} of upward light.
    - Aldermoor spent {€7.4 million|€4.7 million} on swapping 18,600 lamps.
    - The town's night sky is now {37%|78%} less bright, and it saves €920,000 a year on power.
    - Insects benefit too, with moth catches {44%|34%} lower beside the new fittings.
    - Of 1,250 residents polled, 78% liked the change, while {14%|23%} thought the streets too dark.
    - Lighting plans remain rare, with only {46|64} municipalities out of 290 having one.
    - Annual electricity savings come to more than {€900,000|€9 million}.
  quotations:
    - Vask calls it "the only kind of pollution that ends the moment you {flick a switch|close your eyes}".
  invented: [https://nightsky.example/reports/light-pollution-count-methods]
- address: attachment:ledgerleaf-shareholder-letter.pdf
  title: ledgerleaf-shareholder-letter.pdf
  text: |
    Letter to shareholders, fiscal 2025

    Revenue for the year was $487.3 million, an increase of 24% over fiscal 2024. Subscriptions contributed $431.6 million and payment processing the remainder. Gross margin widened to 77.5% from 74.2% as we moved out of leased data centres. We recorded our first annual profit, with net income of $21.8 million, compared with a loss of $34.5 million last year. Free cash flow was $69.4 million.

    We ended the year with 128,400 paying customers. Of those, 1,315 spend more than $50,000 a year with us. Net revenue retention was 113%, down from 118%, because small firms added fewer seats. Customers outside North America now provide 29% of revenue.

    Research and development took $112.9 million, and sales and marketing $171.2 million. Headcount stood at 2,140, of whom 860 are engineers. In August we bought the payroll start-up Paywren for $63 million in cash.

    An outage in March left customers unable to send invoices for 19 hours, and we issued $2.7 million in service credits. We let people down on the day they needed us most, and we have rebuilt our failover from the ground up.

    For fiscal 2026 we expect revenue of between $570 million and $580 million. We would rather grow a little slower than buy customers who will not stay.
  figures:
    - Ledgerleaf's sales rose 24% to {$487 million|$432 million} in fiscal 2025.
    - The bulk of that, {$431.6 million|$413.6 million}, was subscription income.
    - Leaving its leased data centres pushed gross margin up to {77.5%|74.2%}.
    - The company swung from a $34.5 million loss to a profit of {$21.8 million|$69.4 million}.
    - It has about {128,000|1.28 million} paying customers, including 1,315 accounts worth over $50,000 a year.
    - One soft spot is net retention, which eased from 118% to {113%|103%}.
    - International markets account for {29%|24%} of sales.
    - Management spent more on selling ({$171 million|$191 million}) than on product development ($113 million).
    - Engineers make up {860|680} of the 2,140 staff.
    - The Paywren acquisition cost {$63 million|$63 billion}.
    - March's 19-hour outage led to {$2.7 million|$21.8 million} of credits for customers.
    - Guidance for next year is $570 million to {$580 million|$680 million}.
  quotations:
    - Of the outage, the letter says "we let people down on the day they {needed us most|trusted us most}".
    - Management would "rather grow a little slower than {buy customers who will not stay|chase customers who will not pay}".
  invented: ["attachment:ledgerleaf-annual-report.pdf"]
- address: https://courtwatch.example/analysis/small-claims-backlog
  title: The long wait for a small claim
  text: |
    # The long wait for a small claim

    A small claim that goes to trial now takes 54 weeks from filing to hearing. In 2019 it took 37. The wait is longest in the capital, at 71 weeks, and shortest in the northern circuit, at 33.

    Courts received 1.52 million claims last year. Most are never contested: 68 per cent end in a default judgment, and only 61,800 reached a hearing. The median amount in dispute was £1,340. Utilities and parking companies filed 43 per cent of all claims. At the end of December 94,500 defended cases were waiting for a date.

    The number of district judges has dropped to 385, leaving 72 posts vacant. Compulsory mediation, brought in last spring, has handled 26,900 disputes and settled 39 per cent of them, in sessions that last 55 minutes on average.

    Winning is not the same as being paid. In our survey of 2,060 successful claimants, 47 per cent had recovered the full sum a year later, and 28 per cent had received nothing at all.

    "A judgment you cannot enforce is just an expensive piece of paper," said Priya Halloran of the Advice Centres Federation. The ministry said that it was recruiting judges at the fastest pace in a generation.
  figures:
    - Claimants now wait {54|45} weeks for a trial, compared with 37 in 2019.
    - In the capital the delay stretches to {71|54} weeks.
    - The northern circuit is quickest, hearing cases in {33|37} weeks.
    - Around {1.5 million|15 million} claims were lodged last year, of which just 61,800 got as far as a hearing.
    - Default judgments dispose of {68%|43%} of cases.
    - The typical dispute is over {£1,340|£1,430}.
    - Some {43%|48%} of claims come from parking firms and utilities.
    - The year closed with a backlog of {94,500|61,800} defended cases.
    - The bench is short-staffed, with 385 district judges in post and {72|27} vacancies.
    - Mediators resolved {39%|47%} of the nearly 27,000 disputes sent to them.
    - A year after winning, {28%|38%} of claimants had not seen a penny, and only 47% had been paid in full.
    - The findings on payment rest on a survey of just over {2,000|20,000} people who won their case.
  quotations:
    - Halloran dismisses an unenforceable judgment as "just {an expensive|a worthless} piece of paper".
    - The ministry says it is "recruiting judges at the fastest pace in a {generation|century}".
  invented: [https://courtwatch.example/analysis/family-court-backlog]
- address: https://linjiang-daily.example/2025/elder-canteens
  title: 临江市社区老年食堂调查
  text: |
    # 一顿午饭里的养老账

    截至2025年底，临江市60岁以上户籍老人达186.4万人，占户籍人口的27.3%，其中独居老人21.7万人。全市已建成社区老年食堂1238家，覆盖84.6%的城市社区，农村覆盖率则为41.2%。

    去年，这些食堂累计供餐4265万份，其中送餐上门612万份。一份两荤一素的套餐平均售价12元，成本约15.5元。市、区两级财政全年发放运营补贴1.38亿元，另安排建设资金5600万元。

    盈利仍是难题。市民政局抽查的320家食堂中，46.9%处于亏损状态，实现盈利的只占18.4%，其余基本持平。全年有73家食堂停业。向年轻人开放晚餐的食堂，营业额平均提高了32%。

    在对5400名老人的问卷调查中，91.5%对价格表示满意，对菜品口味满意的为68.7%。按照规划，到2028年全市老年食堂将增至1800家。

    “老人来这里不只是为了吃饭，更是为了有人说说话。”桂花巷食堂负责人沈玉兰说。市民政局副局长韩立群表示：“补贴只能扶上马，长久经营还得靠客流。”
  figures:
    - 临江的户籍老年人口已超过{186万|168万}，占比达27.3%。
    - 全市有{21.7万|217万}名老人独自生活。
    - 目前建成的老年食堂共{1238|1800}家。
    - 城乡差距明显，城市社区覆盖率约85%，农村仅为{41%|47%}。
    - 食堂去年共供应{4265万|4625万}份餐食，其中612万份送到了老人家中。
    - 每份套餐平均只卖12元，成本却要{15.5|18.5}元左右。
    - 财政一年用于补贴运营的资金约{1.4亿|14亿}元。
    - 抽查显示，{46.9%|18.4%}的食堂入不敷出。
    - 一年之内，{73|320}家食堂关了门。
    - 晚餐对年轻人开放后，相关食堂的营业额平均增长{32%|23%}。
    - 受访老人对价格的满意度超过九成，对口味的满意度只有{68.7%|84.6%}。
    - 该市计划在2028年前把食堂数量扩大到{1800|2800}家。
  quotations:
    - 沈玉兰说，老人来食堂“不只是为了吃饭，更是为了{有人说说话|省下几块钱}”。
    - 韩立群认为，“补贴只能扶上马，长久经营还得靠{客流|管理}”。
  invented: [https://linjiang-daily.example/2025/elder-canteens-followup]
- address: https://yunling-battery.example/ir/2025-review
  title: 云岭循环科技2025年度经营回顾
  text: |
    # 2025年度经营回顾

    报告期内，公司实现营业收入63.82亿元，同比增长17.6%；归属于股东的净利润为4.07亿元，同比下降12.3%，主要原因是碳酸锂价格走低。综合毛利率为14.8%，上年为19.1%。海外业务收入9.46亿元。

    公司全年回收退役动力电池14.35万吨，产出电池级碳酸锂11,260吨。锂的回收率提高到92.4%，镍、钴的回收率为98.7%。回收网点增至467个，合作车企达到38家。

    研发投入2.91亿元，新获授权专利126项。年末在职员工5,830人，其中研发人员742人。

    位于宜川的二期工厂总投资18.5亿元，预计2027年投产，届时每年可新增处理能力20万吨。董事会建议每10股派发现金红利1.6元。

    董事长罗景行在致股东信中写道：“今天路上跑的每一辆电动车，都是明天的一座小矿山。”
  figures:
    - 云岭2025年营收约{63.8亿|6.38亿}元，较上年增长17.6%。
    - 受锂价下跌拖累，净利润减少{12.3%|17.6%}，降至4.07亿元。
    - 毛利率由上年的19.1%收窄至{14.8%|13.8%}。
    - 来自境外的收入接近{9.5亿|18.5亿}元。
    - 公司一年回收了{14万|20万}多吨废旧动力电池。
    - 电池级碳酸锂产量约为{1.13万|11.3万}吨。
    - 锂回收率已达{92.4%|98.7%}，但仍低于镍和钴。
    - 其回收网络包括{467|476}个网点，并与38家汽车厂商合作。
    - 全年在研发上花费{2.91亿|4.07亿}元，拿到126项专利授权。
    - 5830名员工中，有{742|724}人从事研发。
    - 宜川二期将耗资18.5亿元，2027年投产后年处理能力可增加{20万|200万}吨。
    - 分红方案为每10股派现{1.6|2.6}元。
  quotations:
    - 罗景行把每一辆电动车比作“明天的一座{小矿山|发电站}”。
  invented: [https://yunling-battery.example/ir/2024-review]
- address: https://xuebao.example/abstract/2025-0417
  title: 课间户外活动对小学生近视发生的影响
  text: |
    # 摘要

    目的：评价增加课间户外活动对小学生近视发生的影响。

    方法：选取某省24所小学的一至三年级学生6,712名，按学校整群随机分组。干预组3,398人，每个上学日增加40分钟户外活动；对照组3,314人，维持原有作息。随访3年，失访率为7.8%。

    结果：干预组近视累计发生率为24.6%，对照组为33.9%。干预组眼轴平均增长0.82毫米，对照组增长0.97毫米。父母双方均近视的学生，发病风险是其他学生的2.35倍。每天使用电子屏幕超过2小时的学生占28.1%，该人群的近视发生率达42.7%。两组期末数学平均成绩分别为86.3分和85.9分，差异无统计学意义。干预学校的方案执行率为88.5%，雨季降至61.4%。每名学生每年的实施成本为37元。

    结论：增加户外活动能够降低近视发生率，且未见对学业成绩的不利影响，适合在低年级推广。
  figures:
    - 这项研究覆盖24所小学的{6700|7600}多名低年级学生。
    - 干预措施很简单，即上学日每天在户外多待{40|60}分钟。
    - 三年下来，干预组有{24.6%|28.1%}的孩子患上近视，对照组则为33.9%。
    - 作息不变的对照组中，约{34%|43%}的学生出现近视。
    - 多做户外活动的学生眼轴平均只增长了{0.82|0.97}毫米。
    - 若父母都近视，孩子的患病风险为其他孩子的{2.35|3.25}倍。
    - 每天看屏幕超过2小时的学生里，近视发生率高达{42.7%|33.9%}。
    - 学习并未受影响，两组的数学均分为{86.3|83.6}分和85.9分。
    - 一到雨季，执行率便从88.5%的总体水平跌至{61.4%|51.4%}。
    - 该方案花费很低，生均每年仅{37|370}元。
    - 随访期间约有{8%|18%}的学生失访。
    - 分入干预组的学生有{3398|3314}人。
  quotations:
    - 作者的结论是，该措施“未见对{学业成绩|身体发育}的不利影响”。
  invented: [https://xuebao.example/abstract/2025-0471]
- address: query:5d8e21b7
  title: Computed from support_tickets.csv
  text: |
    | queue | tickets | median_first_reply_min | avg_resolution_hours | reopened_pct | csat_score |
    | Billing | 18742 | 26 | 9.4 | 6.1 | 4.32 |
    | Login and access | 24315 | 11 | 2.8 | 3.4 | 4.61 |
    | Shipping | 31908 | 47 | 21.6 | 12.7 | 3.84 |
    | Returns | 12456 | 38 | 33.2 | 9.8 | 4.05 |
    | Product faults | 6273 | 64 | 58.5 | 17.3 | 3.52 |
  figures:
    - Shipping is the busiest queue by some way, with almost {32,000|320,000} tickets.
    - Customers with login trouble typically hear back in {11|26} minutes and have a fix in 2.8 hours on average.
    - Product faults take longest to close, averaging {58.5|33.2} hours.
    - Billing handled {18,742|18,472} requests and scored 4.32 for satisfaction.
    - About {17%|13%} of product-fault tickets had to be reopened.
    - Satisfaction ranges from 3.52 for product faults to {4.61|4.91} for login and access.
    - A return takes {33|22} hours to resolve on average, although the first reply usually comes in 38 minutes.
    - The reopen rate in Shipping ({12.7%|9.8%}) is roughly double that in Billing (6.1%).
    - Only {6,273|12,456} tickets concerned faulty products, but those customers waited a median 64 minutes for an answer.
    - Access problems generated some {24,300|23,400} contacts.
    - Shipping's satisfaction score is a disappointing {3.8|3.5}.
    - Billing queries are settled in {9.4|4.9} hours on average.
  invented: ["query:5d8e21b9"]
- address: query:a07c93fe
  title: Computed from orchard.xlsx, sheet Harvest
  text: |
    | variety | year | hectares | tonnes_picked | class_one_share | revenue_eur |
    | Gala | 2024 | 42 | 1890 | 0.81 | 1228500 |
    | Gala | 2025 | 46 | 2254 | 0.86 | 1555260 |
    | Braeburn | 2024 | 31 | 1488 | 0.74 | 863040 |
    | Braeburn | 2025 | 27 | 1107 | 0.69 | 675270 |
    | Cox | 2024 | 18 | 522 | 0.63 | 459360 |
    | Cox | 2025 | 16 | 496 | 0.715 | 481120 |
  figures:
    - The Gala crop grew from 1,890 tonnes in 2024 to {2,254|2,524} tonnes in 2025.
    - Gala earned {€1.56 million|€1.23 million} in 2025.
    - Braeburn had a poor 2025, with only {1,107|1,488} tonnes picked.
    - The area under Braeburn was cut from 31 hectares to {27|21}.
    - In 2025, {86%|81%} of Gala made Class One.
    - Cox improved in quality, its top-grade share rising from 63% to {71.5%|75.1%}.
    - Although the Cox harvest shrank to 496 tonnes, takings rose to about {€481,000|€4.81 million}.
    - Braeburn brought in {€863,040|€459,360} in 2024 and €675,270 a year later.
    - Just {69%|74%} of the 2025 Braeburn crop was graded Class One.
    - By 2025 the farm had {46|64} hectares of Gala and 16 of Cox.
    - Back in 2024, Cox yielded {522|496} tonnes from 18 hectares.
    - Gala sales were already above {€1.2 million|€12 million} in 2024.
  invented: ["query:a07c39fe"]
- address: query:e6412cd8
  title: Computed from admissions.csv
  text: |
    | faculty | applications_2024 | applications_2025 | change_pct | offers_2025 | enrolled_2025 | international_pct |
    | Engineering | 8420 | 9766 | 16.0 | 3105 | 1182 | 38.4 |
    | Medicine | 6935 | 7115 | 2.6 | 642 | 418 | 7.5 |
    | Business | 12780 | 11310 | -11.5 | 5230 | 1647 | 54.2 |
    | Humanities | 4561 | 4178 | -8.4 | 2894 | 873 | 12.9 |
    | Law | 3850 | 4697 | 22.0 | 1536 | 559 | 19.7 |
  figures:
    - Law saw the sharpest rise in demand, with applications up {22%|16%} to 4,697.
    - Business remains the most popular faculty, though its applicant pool shrank from 12,780 to {11,310|11,130}.
    - Medicine made just {642|418} offers to its 7,115 applicants.
    - Engineering attracted nearly {9,800|8,500} applications in 2025.
    - More than half of Business students ({54%|38%}) come from abroad.
    - Interest in the humanities fell by {8.4%|11.5%}.
    - Of the 3,105 people offered an Engineering place, {1,182|1,812} enrolled.
    - International students make up only {7.5%|2.6%} of the medical intake.
    - The largest new cohort is in Business, at roughly {1,650|16,500} students.
    - Applications grew {16%|26%} in Engineering but only 2.6% in Medicine.
    - Humanities issued 2,894 offers and ended up with {873|559} entrants.
    - A year earlier, in 2024, Law had received {3,850|3,580} applications.
  invented: ["query:e6412cd0"]
- address: attachment:theatre-accounts.xlsx
  title: theatre-accounts.xlsx
  text: |
    Marlowe Quay Theatre, income and expenditure (in thousands of dollars)

    | Item | FY2024 actual | FY2025 budget | FY2025 actual |
    | Ticket sales | 6,240 | 6,800 | 7,135 |
    | Bar and catering | 1,118 | 1,250 | 1,362 |
    | Public grants | 2,450 | 2,300 | 1,975 |
    | Donations | 884 | 950 | 1,046 |
    | Total income | 10,692 | 11,300 | 11,518 |
    | Salaries | 5,310 | 5,600 | 5,742 |
    | Production costs | 3,275 | 3,400 | 3,618 |
    | Building and utilities | 1,490 | 1,550 | 1,427 |
    | Marketing | 505 | 540 | 468 |
    | Total expenditure | 10,580 | 11,090 | 11,255 |
    | Surplus | 112 | 210 | 263 |
  figures:
    - The box office took {$7.1 million|$7.1 billion} in FY2025, beating a budget of $6.8 million.
    - Total income reached {$11.5 million|$10.7 million} in FY2025.
    - Public grants dropped from $2.45 million to {$1.975 million|$1.795 million}.
    - The theatre closed FY2025 with a surplus of {$263,000|$112,000}.
    - Pay is the biggest expense, at about {$5.7 million|$3.6 million} in FY2025.
    - Donors gave {$1,046,000|$1,406,000}, up from $884,000 the year before.
    - Productions cost {$3.62 million|$3.28 million} in FY2025, against the $3.4 million planned.
    - Marketing spending was trimmed to {$468,000|$46,800}.
    - Bar and catering income rose to {$1.36 million|$1.63 million} from $1.12 million.
    - The FY2025 budget had allowed {$1.55 million|$1.25 million} for the building and utilities.
    - In FY2024 the theatre spent {$10.58 million|$11.09 million} in all.
    - Management had budgeted for a surplus of only {$210,000|$120,000}.
  invented: ["attachment:theatre-accounts-2023.xlsx"]
- address: https://waterboard.example/performance/leakage-2025
  title: Leakage and supply, 2025
  text: |
    # Leakage and supply

    We supply 2.34 million people through 16,850 km of mains. In 2025 we lost 19.6% of the water that we put into the network, against a regulatory target of 17%. A hard frost in January caused 1,120 bursts in a single fortnight. Over the year we invested £143 million in the network and fitted 88,000 smart meters.

    | District | Leakage (million litres a day) | Bursts | Mains replaced (km) | Homes metered (%) | Use per person (litres a day) |
    | Ashcombe | 41.3 | 1,485 | 36.5 | 58 | 149 |
    | Brindle Vale | 18.7 | 612 | 22.4 | 83 | 127 |
    | Carrow | 52.9 | 2,047 | 61.2 | 44 | 162 |
    | Dunmere | 12.4 | 398 | 9.8 | 76 | 134 |

    Carrow has the oldest pipes, and 35% of them were laid before the Second World War. Across the region a reported leak is repaired in 6.5 days on average. The regulator has imposed a penalty of £8.2 million for the missed target.

    "We cannot ask customers to save water while we are pouring it into the ground," said chief executive Rowan Achterberg.
  figures:
    - The company lost {19.6%|16.9%} of its water in 2025, missing the 17% target.
    - Carrow is the leakiest district, losing almost {53 million|42 million} litres a day.
    - Ashcombe suffered {1,485|1,120} bursts over the year.
    - Brindle Vale, where {83%|76%} of homes have a meter, uses the least water, at 127 litres per person a day.
    - Crews renewed 61.2 km of pipe in Carrow but only {9.8|22.4} km in Dunmere.
    - Missing the target cost the company a fine of {£8.2 million|£143 million}.
    - Its {16,850|18,650} km network serves about 2.3 million people.
    - January's freeze burst {1,120|2,047} pipes in two weeks.
    - Residents of Carrow each get through {162|149} litres a day, and just 44% of homes there are metered.
    - It takes an average of {6.5|5.6} days to fix a leak once it is reported.
    - Network investment totalled £143 million, and {88,000|880,000} smart meters went in.
    - Daily losses in Dunmere were the lowest, at {12.4 million|12.4 billion} litres.
  quotations:
    - Achterberg concedes that "we cannot ask customers to {save water|pay more} while we are pouring it into the ground".
  invented: [https://waterboard.example/performance/sewage-2025]
- address: query:3b9f70a4
  title: 根据 快递运单.csv 计算
  text: |
    | 分拨中心 | 包裹量_件 | 同比增长_pct | 平均时效_小时 | 准时率_pct | 单件成本_元 | 投诉量 |
    | 杭州 | 48263000 | 13.4 | 31.5 | 96.8 | 2.14 | 3862 |
    | 广州 | 61740500 | 9.2 | 34.2 | 95.1 | 1.98 | 5927 |
    | 成都 | 27518200 | 24.7 | 42.8 | 92.3 | 2.67 | 4105 |
    | 沈阳 | 11094600 | -4.6 | 49.3 | 88.9 | 3.25 | 2318 |
    | 西安 | 16837900 | 18.1 | 45.6 | 91.4 | 2.89 | 1746 |
  figures:
    - 广州的业务量最大，共处理包裹约{6174万|4826万}件。
    - 成都增长最快，包裹量同比上升{24.7%|18.1%}，达到2752万件。
    - 沈阳是唯一下滑的中心，件量减少了{4.6%|6.4%}。
    - 杭州的包裹平均{31.5|34.2}小时送达，准时率为96.8%。
    - 单件成本最低的是广州的1.98元，最高的是沈阳的{3.25|3.52}元。
    - 西安收到的投诉最少，只有{1746|2318}起。
    - 沈阳的准时率仅约{89%|92%}，在五个中心里垫底。
    - 杭州经手的包裹超过{4800万|4.8亿}件，比上年多13.4%。
    - 在成都，每件包裹的成本为{2.67|2.89}元。
    - 广州的投诉接近{6000|7000}起，不过准时率仍有95.1%。
    - 西安的件量增长{18%|13%}，但平均时效长达45.6小时。
    - 沈阳的规模最小，包裹量约{1109万|111万}件。
- address: attachment:景区经营统计.xlsx
  title: 景区经营统计.xlsx
  text: |
    青岚市重点景区经营情况

    | 景区 | 2024年游客（万人次） | 2025年游客（万人次） | 2025年门票收入（万元） | 2025年其他收入（万元） | 外省游客占比 | 平均停留（小时） |
    | 云栖山 | 286.5 | 324.8 | 25,960 | 14,320 | 57.2% | 6.4 |
    | 南浦古镇 | 412.3 | 468.1 | 9,830 | 31,750 | 43.6% | 4.7 |
    | 月牙湖湿地 | 135.7 | 121.9 | 4,265 | 1,880 | 18.5% | 3.1 |
    | 石门峡漂流 | 48.2 | 63.4 | 8,740 | 2,415 | 29.8% | 3.8 |
    | 陶瓷博物馆 | 76.9 | 109.6 | 2,190 | 3,560 | 35.3% | 2.3 |
  figures:
    - 南浦古镇人气最旺，2025年接待游客{468.1万|412.3万}人次。
    - 云栖山的门票收入约{2.6亿|26亿}元，居各景区之首。
    - 月牙湖湿地的客流从135.7万人次回落到{121.9万|112.9万}人次。
    - 陶瓷博物馆2025年的参观量接近{110万|77万}人次。
    - 云栖山的游客有{57%|44%}来自省外，平均逗留6.4小时。
    - 南浦古镇并不依赖门票，其门票收入为9830万元，其他收入则高达{3.175亿|1.432亿}元。
    - 石门峡漂流2025年只有63.4万人次游客，却卖出了{8740万|7840万}元门票。
    - 月牙湖湿地以本省客源为主，外省游客仅占{18.5%|29.8%}。
    - 观众在陶瓷博物馆平均只停留{2.3|3.2}小时。
    - 2024年，云栖山的游客量为{286.5万|324.8万}人次。
    - 博物馆门票以外的收入达{3560万|356万}元，超过了2190万元的门票收入。
    - 外省客人在石门峡漂流的游客中约占{三成|五成}。
