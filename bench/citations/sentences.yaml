# Model-labelled, with invented sources. Never tune the checks on it.
# The comment after each figure names its planted mistake: other (another figure from the same source, perhaps
# rounded), swap (two of its figures change places), digit (changed digits) or magnitude.
- address: https://fieldandhive.example/news/winter-losses
  title: A hard winter for honeybees
  text: |
    # A hard winter for honeybees

    Beekeepers lost 27.4 per cent of their colonies between October and April, according to the national survey published on Tuesday. The previous winter's rate was 16.8 per cent. The survey drew replies from 4,312 keepers, who between them took 96,500 hives into the cold months.

    Small operators fared worst. Those with fewer than 20 hives lost 35 per cent of them, while commercial outfits lost 22 per cent. Asked for the main cause, 44 per cent of respondents blamed the varroa mite, 19 per cent a failed queen and 12 per cent starvation.

    Restocking is not cheap. A starter colony now sells for $215, up from $160 three years ago, and the beekeepers' federation puts the national replacement bill at $38.6 million. Fruit growers are feeling it too: renting a hive for the blossom season cost $142 this spring.

    The honey crop came to 11,840 tonnes, the smallest since 2012. Imports, at 29,300 tonnes, filled the gap.

    "We opened the boxes in March and heard nothing at all," said Petra Lindqvist, who keeps bees in the northern valleys. The agriculture ministry has promised $4.5 million for breeding mite-resistant stock.
  figures:
    - Winter mortality among colonies reached {27.4%|24.7%}, against 16.8% a year earlier. # digit
    - The findings rest on answers from about {4,300|43,000} beekeepers. # magnitude
    - Respondents had {96,500|95,600} hives going into the winter. # digit
    - Hobby-scale keepers, with under 20 hives, saw {35%|44%} of their colonies die. # other
    - Commercial beekeepers got off more lightly, at {22%|19%}. # other
    - Varroa was the most commonly named culprit ({44%|35%}), well ahead of queen failure (19%). # other
    - Only {12%|22%} put their losses down to starvation. # other
    - In three years the price of a starter colony has climbed from $160 to {$215|$251}. # digit
    - Replacing the dead colonies will cost nearly {$39 million|$39 billion}, the federation estimates. # magnitude
    - Orchards paid {$142|$160} to hire a hive this spring. # other
    - Domestic honey output, at roughly {11,800|29,300} tonnes, was the lowest since 2012. # other
    - Government has pledged {$4.5 million|$5.4 million} towards bees that can withstand the mite. # digit
  quotations:
    - One keeper recalled, "We opened the boxes in March and {heard nothing at all|found nothing alive}."
  invented: [https://fieldandhive.example/news/summer-losses]
- address: https://sleepjournal.example/articles/2025-0417
  title: App-delivered therapy for insomnia in shift workers, a randomised trial
  text: |
    Background. Insomnia affects an estimated 32% of people who work nights, and few have access to cognitive behavioural therapy (CBT).

    Methods. We screened 2,146 employees at 14 workplaces and randomly assigned 684 to a 9-week CBT app (n = 341) or to sleep hygiene leaflets (n = 343). Mean age was 41.6 years and 58% were women. The primary outcome was the Insomnia Severity Index (ISI) at 24 weeks.

    Results. ISI scores fell by 7.3 points in the app group and by 3.1 points in the control group (adjusted difference 4.2; 95% CI 3.4 to 5.0). Remission was achieved by 46.2% and 21.5% of participants, respectively. App users fell asleep 23 minutes sooner than at baseline and slept 37 minutes longer per day. Use of hypnotic drugs in the app group declined from 28% to 17%. In all, 63% completed every module. Transient daytime sleepiness was reported by 52 app users and 18 controls; there were no serious adverse events. Delivery cost €86 per participant.

    Conclusions. A self-guided app produced durable improvement in a population that conventional clinics rarely reach. Effects on workplace accidents remain to be established.
  figures:
    - Insomnia is thought to trouble about {32%|23%} of night workers. # digit
    - The trial randomised {684|2,146} employees drawn from 14 workplaces. # other
    - Participants were {42|52} years old on average, and 58% were female. # digit
    - Severity scores improved by {7.3|4.2} points with the app, compared with 3.1 with leaflets. # other
    - After adjustment the gap between the arms was {4.2|4.7} points (95% CI 3.4–5.0). # digit
    - Remission rates were {46% with the app and 22% with leaflets|22% with the app and 46% with leaflets}. # swap
    - Those given the app gained {37|23} minutes of sleep a day. # other
    - The share of app users taking sleeping pills dropped to {17%|11%} from 28%. # digit
    - Adherence was reasonable, with {63%|58%} finishing the whole course. # other
    - The main side effect, passing drowsiness in the daytime, affected {52|18} people in the app arm. # other
    - At {€86|€860} a head, the programme is cheap to provide. # magnitude
    - The main endpoint was measured at {24|9} weeks. # other
  quotations:
    - The authors claim "{durable|permanent} improvement in a population that conventional clinics rarely reach".
  invented: [https://sleepjournal.example/articles/2025-0471]
- address: https://www.calderwater.example/about/annual-review-2025
  title: Calder Water annual review 2025
  text: |
    # Our year

    We supply 2.7 million people through 18,650 kilometres of mains. On an average day in 2025 we put 712 million litres into the network.

    ## Leaks and use

    Leakage fell to 131 million litres a day from 148 million in 2024. That is progress, but we missed the regulator's target of 125 million and will pay a penalty of £6.2 million. Our crews repaired 23,480 leaks and renewed 96 kilometres of pipe. Meters are now fitted in 64% of homes. Metered customers use 127 litres per person per day; those without a meter use 169.

    ## Rivers

    Storm overflows discharged 9,870 times, for a total of 61,200 hours. In 2024, a wetter year, there were 13,240 discharges. "Our record on rivers is not one that I am prepared to defend," writes our chair, Tomas Adeyemi.

    ## Money

    Turnover was £894.3 million and operating profit £187.5 million. We invested £402 million, of which £155 million went to sewage works. Net debt stands at £3.46 billion. The average household bill rose 11% to £528, and 143,000 households received a discount through our social tariff. No dividend was paid.
  figures:
    - Calder Water serves a population of {2.7 million|27 million}. # magnitude
    - Daily losses from leaks were cut to {131 million|125 million} litres in 2025. # other
    - Falling short of the 125 million litre goal will cost the company {£6.2 million|£2.6 million} in penalties. # digit
    - Engineers fixed almost {23,500|25,500} leaks, but replaced only 96 km of pipe. # digit
    - People in unmetered homes get through {169|127} litres a day each. # other
    - Meter coverage has reached {64%|46%} of households. # digit
    - Sewage spills from storm overflows numbered {9,870|13,240} in 2025 and lasted 61,200 hours altogether. # other
    - The company made an operating profit of {£187.5 million|£155 million} on revenue of £894 million. # other
    - Capital spending came to just over {£400 million|£890 million}. # other
    - It owes a net {£3.5 billion|£3.5 million}. # magnitude
    - A typical customer now pays {£528|£582}, after an 11% increase. # digit
    - The social tariff lowered bills for {143,000|14,300} households. # magnitude
  quotations:
    - The chair concedes that the record on rivers "is not one that I am {prepared to defend|proud of}".
  invented: [https://www.calderwater.example/about/annual-review-2026]
- address: https://pastmatters.example/features/wenlow-hoard
  title: What the Wenlow hoard tells us
  text: |
    When a drainage contractor's digger clipped a clay jar near Wenlow in 2021, it exposed one of the largest Roman coin hoards found in the county. Conservators have now finished counting. The jar held 14,762 coins and weighed 47 kilograms when lifted.

    Most are small change. Debased bronze pieces make up 93% of the total; only 1,018 coins are silver, and just 15 are gold. They carry the portraits of 26 emperors and empresses. Mints in Gaul struck 61% of the coins and Rome itself 24%, while about 8% are local forgeries.

    Cleaning took 3,400 hours, much of it done under a microscope. X-ray scans showed that the money had gone into the jar in 38 separate leather bags. "This was a village's savings rather than one man's fortune," says Dr Imogen Achterberg, who led the study.

    A follow-up excavation of 850 square metres uncovered a barn and a corn dryer 120 metres from the findspot. The hoard has been valued at £465,000, to be shared between finder and landowner. The county museum has raised £312,000 so far, including £74,500 from members of the public, and has until November to find the rest.
  figures:
    - The final count was {14,762|14,672} coins. # digit
    - The hoard came to light in {2021|2012}, during drainage work. # digit
    - Full, the pot weighed {47|38} kg. # other
    - Low-value bronze dominates, at {93%|61%} of the find. # other
    - There are just over {1,000|10,000} silver coins and a mere 15 gold ones. # magnitude
    - No fewer than {26|38} rulers and consorts appear on the coins. # other
    - Gaulish mints account for {61% of the pieces and Rome for 24%|24% of the pieces and Rome for 61%}. # swap
    - Counterfeits made locally amount to some {8%|18%}. # digit
    - Conservators spent {3,400|340} hours cleaning the coins. # magnitude
    - Archaeologists later found farm buildings {120|850} metres away. # other
    - Against a valuation of £465,000, the museum has so far collected {£312,000|£74,500}. # other
    - Public donations make up about {£75,000|£57,000} of that. # digit
  quotations:
    - Achterberg reads it as "a village's savings rather than {one man's fortune|a soldier's pay}".
  invented: [https://pastmatters.example/features/wenlow-villa]
- address: attachment:letter-to-shareholders.pdf
  title: letter-to-shareholders.pdf
  text: |
    Dear shareholders,

    Velora Cycles spent 2025 working off the excesses of the boom. Net sales were €641.8 million, down 7.5% from €693.9 million. We shipped 418,000 bicycles. Electric models made up 39% of those units but 68% of sales, with an average selling price of €2,680 against €790 for a conventional bike.

    Germany, our largest market, shrank by 12%. The Netherlands slipped 3%, and Poland grew 21%. Cargo bikes were the bright spot: sales rose 44% to €57 million.

    Discounting hurt. Gross margin narrowed to 24.6% from 29.1%, and after restructuring charges of €18.4 million we recorded a net loss of €9.7 million. We closed the Ghent assembly plant, with the loss of 265 jobs, and ended the year with 2,130 employees. We built too many bicycles, and we were too slow to admit it.

    The balance sheet is healthier. Inventory came down from €306 million to €214 million, which allowed us to generate free cash flow of €71 million. The recall of 16,500 batteries announced in May is complete.

    For 2026 we expect sales of between €650 million and €680 million. The board proposes a dividend of €0.15 a share, compared with €0.60 last year.
  figures:
    - Velora's revenue declined 7.5% in 2025, to {€642 million|€694 million}. # other
    - The company delivered {418,000|481,000} bikes during the year. # digit
    - E-bikes bring in {68%|39%} of revenue. # other
    - The average e-bike sold for {€2,680|€2,860}, and an ordinary one for €790. # digit
    - Business in Germany contracted by {12%|3%}, whereas Poland expanded by 21%. # other
    - Cargo bikes are now a {€57 million|€71 million} business, having grown 44%. # other
    - Price cuts squeezed the gross margin {from 29.1% to 24.6%|from 24.6% to 29.1%}. # swap
    - The bottom line was a loss of {€9.7 million|€18.4 million}. # other
    - Shutting the Ghent factory put {265|256} people out of work. # digit
    - Stocks were run down to {€214 million|€21.4 million}, and free cash flow reached €71 million. # magnitude
    - Management is guiding to 2026 sales of €650 million to {€680 million|€860 million}. # digit
    - The payout is to be cut to {€0.15|€1.50} per share. # magnitude
  quotations:
    - The letter is blunt, saying "We built too many bicycles, and we were {too slow|too proud} to admit it."
  invented: ["attachment:letter-to-bondholders.pdf"]
- address: https://forestservice.example/reports/fire-season
  title: The 2025 fire season in review
  text: |
    # The season in review

    The province recorded 1,927 wildfires in 2025. Together they burned 486,000 hectares, compared with a ten-year average of 171,000. Lightning started 57% of the fires but was responsible for 88% of the area burned. People caused 40%, and the origin of the remainder is unknown.

    The Kettle Ridge fire was the largest, at 132,400 hectares. It burned for 74 days and destroyed 318 homes. Across the province 502 homes were lost and 46,700 residents were ordered to leave at some point in the summer.

    ## Response

    Crews contained 83% of new fires by the morning after they were reported; the service's goal is 92%. At the peak in August 5,260 firefighters were deployed, 1,140 of them from abroad. Aircraft flew 28,900 hours. Suppression cost $764 million against a budget of $230 million. Insured losses are estimated at $1.35 billion.

    ## Smoke and prevention

    The capital was under an air quality warning for 29 days, and emergency visits for asthma rose 36%. Prescribed burns treated only 8,200 hectares in the spring. "We keep paying for the fire and economising on the fuel break," said the chief forester, Ana Whitecalf.
  figures:
    - Fire consumed {486,000|171,000} hectares of the province in 2025. # other
    - There were more than {1,900|2,900} separate wildfires. # digit
    - Blazes sparked by lightning accounted for {88%|57%} of the land burned. # other
    - Human activity lay behind {40%|14%} of ignitions. # digit
    - Kettle Ridge alone covered some 132,000 hectares and razed {318|502} houses. # other
    - Evacuation orders applied to nearly {47,000|470,000} people. # magnitude
    - The next-morning containment rate was {83%|88%}, short of the 92% target. # other
    - Of the 5,260 firefighters in the field at the height of the season, {1,140|1,410} came from other countries. # digit
    - Fighting the fires cost {$764 million|$746 million}, though only $230 million had been set aside. # digit
    - Insurers face claims of around {$1.35 billion|$135 million}. # magnitude
    - Smoke warnings covered the capital on {29|74} days. # other
    - Hospitals saw {36%|63%} more asthma emergencies. # digit
  quotations:
    - In the chief forester's words, "We keep paying for the fire and {economising on|forgetting about} the fuel break."
  invented: [https://forestservice.example/reports/flood-season]
- address: https://skillsinstitute.example/briefings/apprenticeships
  title: Who finishes an apprenticeship?
  text: |
    Some 337,100 people began an apprenticeship last year, well below the peak of 509,400 in 2016. The profile has changed as well. Under-19s now account for 23 per cent of starts, and people aged 25 or over for 48 per cent.

    Completion is the weak point. Just 54.6 per cent of apprentices finish. The rate is 71 per cent in engineering, 59 per cent in construction and 43 per cent in hairdressing. In our survey of 1,850 people who dropped out, 38 per cent cited low pay and 27 per cent poor training. The legal minimum for a first-year apprentice is £7.55 an hour.

    Those who stay the course do well. Five years on, their median salary is £31,200, while similar workers who never trained earn £26,400. Sixty-two per cent are still with the employer that trained them.

    The levy on large employers raised £3.9 billion, of which £2.5 billion was spent on apprenticeships. Small firms offered 118,000 places. We recommend a completion bonus of £1,500, which would cost about £275 million a year. The system pays for beginnings and takes little interest in endings.
  figures:
    - Apprenticeship starts stood at about {337,000|373,000} last year. # digit
    - At their 2016 high, starts topped {500,000|5 million}. # magnitude
    - Adults of 25 and older make up {48%|23%} of new apprentices. # other
    - Overall, only {55%|45%} see their apprenticeship through. # digit
    - Completion ranges from 43% among hairdressers to {71%|59%} among engineers. # other
    - The institute polled {1,850|1,500} former apprentices who had quit. # other
    - Among leavers, {38%|27%} pointed to wages as a reason. # other
    - First-years can lawfully be paid as little as {£7.55|£5.75} an hour. # digit
    - Completers typically earn {£31,200|£32,100} after five years, versus £26,400 for comparable workers. # digit
    - Retention is good, as {62%|71%} remain with their training employer. # other
    - Only {£2.5 billion of the £3.9 billion|£3.9 billion of the £2.5 billion} collected through the levy went on apprenticeships. # swap
    - The proposed £1,500 bonus for finishing carries an annual price tag of roughly {£275 million|£2.75 billion}. # magnitude
  quotations:
    - The briefing says the system "pays for beginnings and takes {little|no} interest in endings".
- address: https://engineering.paylark.example/posts/march-outage
  title: What happened on 11 March
  text: |
    On 11 March our card payments API was degraded for 197 minutes, including 52 minutes during which it was wholly unavailable. We are sorry.

    A routine migration added an index to a table of 2.3 billion rows. In staging, where the table has 40 million rows, it had finished without trouble. In production it held a lock, and the pool of 1,200 database connections filled up. Median response time went from 85 milliseconds to 6,400. Clients retried, pushing traffic from the usual 9,500 requests a second to 41,000.

    Our alerts fired after 14 minutes. It took a further 33 minutes to identify the migration as the cause, because the dashboard that would have shown it depended on the same database.

    In total 3.84 million payments failed, affecting 27,600 merchants. Shoppers later retried 72% of those payments successfully. We charged 1,093 cardholders twice, and all have been refunded. Availability for March was 99.56%, below our commitment of 99.95%, so we are issuing $2.1 million in service credits.

    The review produced 24 actions, of which 17 are done. No single person caused this outage, and no single fix will prevent the next.
  figures:
    - The disruption lasted {197|179} minutes in all. # digit
    - For {52|33} of those minutes the API was completely down. # other
    - The trigger was an index build on a {2.3 billion|2.3 million}-row table. # magnitude
    - All {1,200|12,000} connections to the database were soon in use. # magnitude
    - Median latency, normally 85 ms, ballooned to {6,400|4,600} ms. # digit
    - Retries drove the load up to {41,000|9,500} requests per second. # other
    - Monitoring took {14|33} minutes to raise the alarm. # other
    - Roughly {3.8 million|2.1 million} transactions were lost across 27,600 merchants. # other
    - Most of the failed payments ({72%|92%}) went through on a later attempt. # digit
    - Nearly {1,100|1,200} customers were double-charged. # other
    - Monthly uptime fell to {99.56%|99.95%}, and Paylark is paying $2.1 million in credits. # other
    - So far {17|19} of the 24 follow-up items have been completed. # digit
  quotations:
    - The post concludes that "no single {fix|team} will prevent the next".
  invented: [https://engineering.paylark.example/posts/april-outage]
- address: https://chaye.example/news/2025-yunling
  title: 云岭县茶产业年度综述
  text: |
    2025年，云岭县茶园面积达到38.6万亩，其中有机认证茶园7.2万亩。全年干毛茶产量2.94万吨，比上年增长6.3%；毛茶产值31.8亿元，加上精深加工和茶旅游，综合产值达到112亿元。

    春茶仍是收入的大头，产量只占全年的41%，却贡献了73%的毛茶产值。受三月倒春寒影响，约5.4万亩茶园受冻，明前鲜叶收购价涨到每公斤186元，上年同期为152元。

    全县有涉茶农户6.7万户、加工企业423家，其中规模以上企业36家。茶农人均茶叶收入14,280元。用工短缺日益突出，采茶工平均年龄已达58岁，日工资升至170元，机械采摘比例仅为28%。

    销售方面，电商销售额9.6亿元，增长34.5%；出口4,150吨，创汇2,360万美元，主要销往北非和中亚。

    县茶业协会会长罗敏华说：“我们不缺好茶，缺的是愿意留在山上的年轻人。”
  figures:
    - 云岭县现有茶园{38.6万|36.8万}亩。 # digit
    - 通过有机认证的茶园有{7.2万|5.4万}亩。 # other
    - 2025年全县产干毛茶近{3万|30万}吨，同比增长6.3%。 # magnitude
    - 算上加工和旅游，整个茶产业的产值为{112亿|31.8亿}元。 # other
    - 春茶以{41%的产量创造了73%|73%的产量创造了41%}的毛茶产值。 # swap
    - 倒春寒过后，明前鲜叶每公斤卖到{186|168}元，而一年前是152元。 # digit
    - 423家加工企业中，达到规模以上的只有{36|63}家。 # digit
    - 茶叶给茶农带来的人均收入约为{1.43万|14.3万}元。 # magnitude
    - 采茶工日趋老龄化，平均{58|68}岁，一天工钱170元。 # digit
    - 机采率还不高，只有{28%|41%}。 # other
    - 线上渠道卖出9.6亿元，增幅达{34.5%|6.3%}。 # other
    - 全年外销茶叶4150吨，出口额{2360万|2.36亿}美元。 # magnitude
  quotations:
    - 罗敏华坦言：“我们不缺好茶，缺的是{愿意留在山上的年轻人|叫得响的品牌}。”
  invented: [https://chaye.example/news/2024-yunling]
- address: https://yanke.example/abstract/20250612
  title: 增加户外活动对小学生近视发生的影响
  text: |
    目的：评价每日增加户外活动对低年级小学生近视的预防效果。

    方法：选取某市24所小学的一、二年级学生5,836名，按学校随机分为干预组（2,951名）和对照组（2,885名）。干预组每个上学日增加40分钟户外活动，随访3年，失访率为7.8%。

    结果：基线时近视患病率为9.4%。干预组三年累计近视发生率为26.7%，对照组为35.9%。两组眼轴分别增长0.82毫米和0.97毫米。父母双方均近视的儿童，发病风险是父母均不近视者的2.6倍；每日使用电子屏幕超过2小时者，风险为其他儿童的1.7倍。腕表监测显示，干预组日均户外时间为118分钟，对照组为79分钟。干预方案的执行率在春秋季为89%，冬季降至64%。两组期末考试成绩差异无统计学意义。项目每名学生每年的成本为53元。

    结论：增加户外活动可以推迟近视的发生，且不以牺牲学业成绩为代价，适合在城市小学推广。
  figures:
    - 这项研究覆盖24所小学，共纳入{5836|5386}名学生。 # digit
    - 干预措施是在上学日多安排{40|79}分钟的户外活动。 # other
    - 随访期间有{7.8%|9.4%}的学生失访。 # other
    - 研究开始时，已有{9.4%|4.9%}的孩子近视。 # digit
    - 三年下来，干预组有{26.7%|35.9%}的学生新发近视。 # other
    - 对照组的累计发病率则接近{36%|46%}。 # digit
    - 干预组眼轴平均变长{0.82|8.2}毫米，少于对照组的0.97毫米。 # magnitude
    - 父母都近视的孩子，患近视的风险高达父母都不近视者的{2.6|1.7}倍。 # other
    - 干预组和对照组每天在户外的时间分别为{118分钟和79分钟|79分钟和118分钟}。 # swap
    - 到了冬天，方案的落实率只有{64%|89%}。 # other
    - 该项目花费不高，生均每年{53|530}元。 # magnitude
    - 被分到干预组的学生约有{2950|2590}人。 # digit
  quotations:
    - 作者认为，这一做法“不以{牺牲学业成绩|增加教师负担}为代价”。
  invented: [https://yanke.example/abstract/20250621]
- address: https://youzheng.example/gongbao/2025
  title: 江原省2025年快递业发展回顾
  text: |
    # 规模

    2025年全省快递业务量完成47.3亿件，同比增长18.2%；业务收入386.5亿元，同比增长9.7%。价格竞争仍在持续，单件平均收入由上年的8.8元降至8.2元。业务量最高的一天出现在11月，当日揽收2,740万件。

    # 网络

    全省共有营业网点16,420个、智能快件柜5.8万组，建制村快递服务覆盖率达到96.4%。农村地区寄出农产品包裹6.1亿件，带动销售额520亿元。投入运营的无人配送车有1,350辆。快件全程平均时限为51.6小时，较上年缩短3.4小时。

    # 从业人员与服务

    全省快递员21.7万人，月平均收入6,480元，工伤保险参保率为87%，养老保险参保率仅为45%。监管部门全年受理申诉32,900件，其中丢失损毁占38%，未经同意放入驿站占29%，延误占22%。

    省邮政管理局局长贺启明表示：“低价换不来长久的市场，更不能让快递员来买单。”
  figures:
    - 江原省2025年共处理快递{47.3亿|4.73亿}件，比上年多18.2%。 # magnitude
    - 行业收入约387亿元，增速只有{9.7%|18.2%}。 # other
    - 平均每件快递的收入已跌到{8.2|7.2}元。 # digit
    - 单日揽件峰值超过{2700万|3700万}件。 # digit
    - 全省设有约{1.6万|5.8万}个营业网点。 # other
    - 快递已通达{96.4%|94.6%}的建制村。 # digit
    - 6.1亿件农产品包裹从农村发出，对应的销售额为{520亿|52亿}元。 # magnitude
    - 一件快递从寄出到送达平均要{51.6|56.1}小时。 # digit
    - 全省21.7万名快递员平均每月挣{6480|6840}元。 # digit
    - 参加养老保险的快递员只占{45%|87%}。 # other
    - 在约3.3万件申诉中，丢件和破损问题最多，占{38%|29%}。 # other
    - 已有{1350|13500}辆无人车上路送件。 # magnitude
  quotations:
    - 贺启明强调，“低价换不来{长久的市场|消费者的信任}”。
- address: query:5d83b1fa
  title: Computed from tickets.csv
  text: |
    | queue | tickets | median_first_reply_min | resolved_first_contact | reopened | csat_pct |
    | Billing | 18432 | 42 | 0.714 | 1106 | 84.3 |
    | Login and access | 26975 | 11 | 0.882 | 593 | 91.6 |
    | Integrations | 7218 | 186 | 0.397 | 1371 | 68.9 |
    | Data export | 3054 | 95 | 0.561 | 284 | 76.2 |
    | Mobile app | 11689 | 58 | 0.635 | 847 | 79.5 |
  figures:
    - Login and access was the busiest queue, with almost {27,000|270,000} tickets. # magnitude
    - Billing generated {18,432|18,342} tickets, of which 1,106 were reopened. # digit
    - Customers with an integration problem typically waited {186|95} minutes for a first reply. # other
    - Agents settled {88%|71%} of login issues at first contact. # other
    - For Integrations, first-contact resolution was a poor {39.7%|3.97%}. # magnitude
    - Satisfaction ranged from {68.9%|76.2%} in Integrations to 91.6% in Login and access. # other
    - Data export is the smallest queue, at a little over {3,000|7,000} tickets. # other
    - The mobile app drew about 11,700 requests and scored {79.5%|75.9%} on satisfaction. # digit
    - Despite its modest volume, Integrations had the most reopened cases ({1,371|1,731}). # digit
    - Median first replies in Billing and Mobile app took {42 and 58|58 and 42} minutes respectively. # swap
    - Billing's satisfaction score was {84%|71%}. # other
    - Just {284|248} data export tickets had to be opened again. # digit
  invented: ["query:5d83b1fb"]
- address: query:e20c76a4
  title: Computed from harvests.xlsx, sheet Blocks
  text: |
    | grape | vintage | hectares | tonnes_picked | yield_t_per_ha | price_per_tonne_usd |
    | Pinot Noir | 2023 | 142 | 965.6 | 6.8 | 3450 |
    | Pinot Noir | 2024 | 148 | 725.2 | 4.9 | 3920 |
    | Pinot Noir | 2025 | 155 | 1131.5 | 7.3 | 3180 |
    | Chardonnay | 2023 | 96 | 873.6 | 9.1 | 2240 |
    | Chardonnay | 2024 | 104 | 800.8 | 7.7 | 2510 |
    | Chardonnay | 2025 | 121 | 1246.3 | 10.3 | 2375 |
    | Riesling | 2023 | 63 | 535.5 | 8.5 | 1690 |
    | Riesling | 2024 | 54 | 334.8 | 6.2 | 1760 |
    | Riesling | 2025 | 47 | 413.6 | 8.8 | 1585 |
  figures:
    - Chardonnay was the largest crop of 2025, at {1,246|1,132} tonnes. # other
    - The Pinot Noir harvest recovered from 725 tonnes in 2024 to about {1,130|1,310} a year later. # digit
    - In the short 2024 vintage, Pinot Noir yielded only {4.9|6.8} tonnes a hectare. # other
    - Scarcity lifted its price that year to {$3,920|$3,290} a tonne. # digit
    - Riesling plantings have shrunk {from 63 hectares to 47|from 47 hectares to 63} since 2023. # swap
    - By 2025 Chardonnay covered {121|104} hectares, up from 96 in 2023. # other
    - Riesling fetched just {$1,585|$15,850} per tonne in 2025. # magnitude
    - The best yield in the period was Chardonnay's {10.3|13.0} tonnes per hectare in 2025. # digit
    - Growers picked roughly {335|535} tonnes of Riesling in 2024. # other
    - Chardonnay prices eased to {$2,375|$2,240} in 2025 after peaking at $2,510. # other
    - Pinot Noir remains the most widely planted variety, with {155|165} hectares. # digit
    - In 2023 Pinot Noir sold for {$3,450|$3,180} a tonne and Chardonnay for $2,240. # other
  invented: ["query:e20c7644"]
- address: attachment:animal-rescue-accounts.xlsx
  title: animal-rescue-accounts.xlsx
  text: |
    Northfield Animal Rescue, statement of activities (in thousands of dollars)

    | | 2024 | 2025 | Budget 2026 |
    | Individual donations | 6,215 | 6,840 | 7,100 |
    | Bequests | 3,970 | 2,385 | 2,600 |
    | Adoption fees | 912 | 1,047 | 1,150 |
    | Thrift shop sales | 1,528 | 1,663 | 1,750 |
    | Total income | 12,625 | 11,935 | 12,600 |
    | Veterinary care | 4,106 | 4,792 | 5,050 |
    | Kennels and feed | 5,331 | 5,574 | 5,700 |
    | Fundraising | 1,264 | 1,318 | 1,290 |
    | Administration | 783 | 809 | 830 |
    | Total expenses | 11,484 | 12,493 | 12,870 |
    | Surplus (deficit) | 1,141 | (558) | (270) |
  figures:
    - The charity took in {$11.9 million|$11.9 billion} in 2025, down from $12.6 million. # magnitude
    - Gifts from individuals grew to {$6.84 million|$6.48 million}. # digit
    - Bequests, which had brought in nearly $4 million in 2024, fell to {$2.4 million|$1.7 million}. # other
    - Adoption fees reached {$1.05 million|$105,000} in 2025. # magnitude
    - The thrift shops had sales of {$1,663,000|$1,528,000} in 2025. # other
    - Vet bills climbed from $4.1 million to {$4.8 million|$5.6 million}. # other
    - Housing and feeding the animals was the biggest cost in 2025, at {$5.57 million|$5.75 million}. # digit
    - Administration cost {$809,000|$809} in 2025. # magnitude
    - A surplus of $1.14 million in 2024 turned into a deficit of {$558,000|$585,000}. # digit
    - The 2026 budget allows for a shortfall of {$270,000|$558,000}. # other
    - Total spending in 2025 was about {$12.5 million|$11.5 million}. # other
    - Next year's plan counts on {$7.1 million|$7.7 million} in individual giving and holds fundraising costs to $1.29 million. # digit
  invented: ["attachment:animal-rescue-forecast.xlsx"]
- address: https://elections.example/marlow-city/turnout-report
  title: Turnout at the Marlow City council election
  text: |
    # Turnout

    Across the city 98,391 ballots were cast, a turnout of 42.6%. It was the first election at which voters had to show identification. Polling staff turned away 1,240 people, of whom 815 came back with a valid document.

    | District | Registered voters | Ballots cast | Turnout (%) | Change since last election (points) | Voted by post (%) |
    | --- | --- | --- | --- | --- | --- |
    | Castle Hill | 48,210 | 26,853 | 55.7 | +2.4 | 37 |
    | Docklands | 52,640 | 17,634 | 33.5 | -5.8 | 18 |
    | Eastfield | 61,380 | 27,498 | 44.8 | -1.1 | 29 |
    | University | 29,750 | 7,884 | 26.5 | -8.3 | 12 |
    | Westbrook | 38,910 | 18,522 | 47.6 | +0.9 | 32 |

    The election cost £1.18 million to run, and used 146 polling stations. Counters rejected 672 ballots as spoiled. "Students were the least likely to know that the rules had changed," said the returning officer, Gwen Okoro.
  figures:
    - Citywide, {42.6%|44.8%} of the electorate voted. # other
    - A little over {98,000|89,000} votes were cast in all. # digit
    - Castle Hill had the highest participation, at {55.7%|47.6%}. # other
    - In the University district turnout dropped {8.3|5.8} points to 26.5%. # other
    - Eastfield has the largest electorate, with some {61,400|614,000} names on the register. # magnitude
    - Only {17,634|17,364} of Docklands' 52,640 voters took part. # digit
    - Postal voting was most popular in Castle Hill ({37%|32%}) and least in University (12%). # other
    - Turnout edged up in Castle Hill and Westbrook, by {2.4 and 0.9|0.9 and 2.4} points. # swap
    - Of 1,240 people refused a ballot for lack of ID, {815|672} later returned with it. # other
    - Running the poll cost the city about {£1.2 million|£12 million}. # magnitude
    - Voters had {146|164} polling stations to go to. # digit
    - Westbrook's turnout was just under {48%|58%}. # digit
  quotations:
    - Okoro said students were "the least likely to {know that the rules had changed|carry the right documents}".
    - According to the report, it was "the first election at which voters had to {show identification|prove their address}".
  invented: [https://elections.example/marlow-city/results-report]
- address: query:a9f4402d
  title: Computed from shipments.parquet
  text: |
    | carrier | loads | tonnes | spend_eur_m | on_time_pct | on_time_change_pts | damage_claims |
    | Nordfracht | 12840 | 231500 | 14.62 | 94.1 | 1.7 | 63 |
    | TransAlpina | 8375 | 164200 | 11.08 | 88.6 | -3.2 | 142 |
    | Baltic Road | 5926 | 97400 | 5.37 | 91.3 | 4.5 | 38 |
    | Iberlog | 4410 | 78900 | 6.91 | 79.8 | -6.4 | 117 |
    | RailLink | 1287 | 308700 | 8.25 | 83.4 | 0.6 | 21 |
  figures:
    - We spent most with Nordfracht, which was paid {€14.6 million|€11.1 million} for 12,840 loads. # other
    - RailLink moved the greatest weight, almost {309,000|30,900} tonnes, in only 1,287 loads. # magnitude
    - Iberlog was the least punctual carrier, delivering {79.8%|83.4%} of loads on time. # other
    - Its on-time rate worsened by {6.4|4.6} points. # digit
    - Baltic Road improved the most, gaining {4.5|1.7} points to reach 91.3%. # other
    - TransAlpina prompted {142|117} claims for damaged goods, more than any other haulier. # other
    - Nordfracht arrived on schedule {94%|97%} of the time. # digit
    - The bill from Baltic Road came to {€5.37 million|€5.37 billion}. # magnitude
    - TransAlpina hauled about 164,000 tonnes in {8,375|8,735} loads. # digit
    - Damage was rare by rail, with {21|38} claims against RailLink. # other
    - Iberlog and Baltic Road handled {4,410 and 5,926|5,926 and 4,410} loads respectively. # swap
    - Punctuality at TransAlpina slipped 3.2 points, to {88.6%|86.8%}. # digit
  invented: ["query:a9f4420d"]
- address: query:3b7e58c9
  title: Computed from 充电订单.csv
  text: |
    | 场站类型 | 充电桩数 | 订单数 | 充电量_万度 | 收入_万元 | 利用率 | 收入同比_pct |
    | 高速服务区 | 864 | 1273500 | 4186.2 | 6698 | 0.218 | 46.3 |
    | 商场停车场 | 2310 | 2058400 | 5351.8 | 7225 | 0.143 | 12.7 |
    | 居民小区 | 5742 | 1634900 | 3923.6 | 3531 | 0.087 | 28.4 |
    | 公交场站 | 618 | 742300 | 8907.5 | 8462 | 0.365 | -3.9 |
    | 物流园区 | 405 | 318600 | 2548.9 | 2804 | 0.292 | 61.5 |
  figures:
    - 公交场站收入最高，达{8462万|7225万}元，但同比下滑3.9%。 # other
    - 居民小区的桩最多，共{5742|5472}个。 # digit
    - 不过小区充电桩的利用率仅为{8.7%|14.3%}。 # other
    - 商场停车场完成订单约{206万|2060万}笔，居各类场站之首。 # magnitude
    - 物流园区增长最快，收入比上年增加{61.5%|46.3%}。 # other
    - 高速服务区的864个桩共充电约{4186万|4816万}度。 # digit
    - 公交场站的设备最繁忙，利用率达到{36.5%|3.65%}。 # magnitude
    - 高速服务区和居民小区的收入分别增长{46.3%和28.4%|28.4%和46.3%}。 # swap
    - 商场停车场带来{7225万|7225亿}元收入，增幅为12.7%。 # magnitude
    - 物流园区只有{405|618}个充电桩，收入却超过2800万元。 # other
    - 公交场站的充电量超过{8900万|9800万}度。 # digit
    - 高速服务区订单约127万笔，利用率近{22%|29%}。 # other
  invented: ["query:3b7e58d0"]
- address: https://chengguan.example/linjiang/laji-2025
  title: 临江市2025年生活垃圾分类情况通报
  text: |
    2025年，全市共清运生活垃圾184.2万吨，原生垃圾首次实现零填埋。焚烧发电6.3亿千瓦时，可满足约26万户家庭一年的用电。市财政全年投入分类经费4.75亿元。

    | 城区 | 清运量（万吨） | 厨余垃圾分出量（万吨） | 回收利用率（%） | 投放准确率（%） | 投放点（个） |
    | --- | --- | --- | --- | --- | --- |
    | 东湖区 | 52.4 | 14.1 | 41.2 | 88.5 | 2,140 |
    | 西岭区 | 37.9 | 8.3 | 35.6 | 79.3 | 1,675 |
    | 南浦区 | 64.7 | 12.6 | 32.8 | 71.4 | 2,893 |
    | 高新区 | 29.2 | 9.5 | 44.7 | 92.1 | 1,208 |

    执法部门全年开出罚单7,316张，其中针对单位的有1,952张。通报指出，部分老旧小区仍然存在“督导员在时分得好，督导员一走就混投”的现象。
  figures:
    - 临江市2025年的生活垃圾清运总量约为{184万|148万}吨。 # digit
    - 南浦区产生的垃圾最多，达{64.7万|52.4万}吨。 # other
    - 高新区的回收利用率全市领先，为{44.7%|41.2%}。 # other
    - 东湖区从52.4万吨垃圾中分出厨余{14.1万|1.41万}吨。 # magnitude
    - 各区投放准确率差距明显，高的达92.1%，最低的南浦区只有{71.4%|79.3%}。 # other
    - 西岭区设有{1675|1765}个投放点。 # digit
    - 东湖、西岭两区的回收利用率分别为{41.2%和35.6%|35.6%和41.2%}。 # swap
    - 垃圾焚烧共发电{6.3亿|63亿}千瓦时，够约26万户家庭用一年。 # magnitude
    - 市级财政为垃圾分类花了{4.75亿|4.57亿}元。 # digit
    - 全年7316张罚单中，有{1952|1208}张开给了单位。 # other
    - 东湖区居民投放的准确率接近{89%|98%}。 # digit
    - 南浦区虽有近2900个投放点，回收利用率却只有{32.8%|35.6%}。 # other
  quotations:
    - 通报承认，一些老旧小区“督导员在时分得好，督导员一走就{混投|没人管}”。
    - 通报称，全市“原生垃圾首次实现{零填埋|零增长}”。
