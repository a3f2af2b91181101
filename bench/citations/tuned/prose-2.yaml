# Model-labelled, with invented sources. The checks were tuned on this set, so its score proves little.
- address: https://libraries.example/use-and-value
  title: Who uses public libraries?
  text: |
    # Use and value

    The country's 1,460 public libraries recorded 88.3 million visits last year, 9% more than the year before. Loans of printed books were flat at 102 million. Digital loans jumped 34% to 21.6 million.

    ## Who comes

    Some 41% of adults hold a library card. Among families with young children the figure is 67%. About 15% of visitors have no internet connection at home, and they booked 5.2 million hours on library computers.

    ## Funding

    Councils spent £612 million on the service, or £11.40 per resident. In real terms that is 47% below the level of 2010. Since then 276 branches have closed, and the number of paid librarians has fallen to 7,900. Volunteers, of whom there are 39,000, run 18% of the remaining branches.

    "A library is the last indoor place where nobody expects you to buy anything," said chief librarian Odile Marsh.
  figures:
    - Libraries were visited {88 million|102 million} times last year.
    - Footfall is recovering, with visits up {9%|34%}.
    - There are {1,460|1,640} public libraries in the country.
    - Readers borrowed {102 million|120 million} printed books.
    - Digital lending grew by {34%|41%}.
    - Around {40%|60%} of adults have a library card.
    - For families with young children, that rises to {67%|47%}.
    - Some {15%|18%} of visitors lack internet access at home.
    - Library computers were booked for more than {5 million|8 million} hours.
    - The service costs {£11.40|£14.10} for each resident.
    - Real-terms funding is {47%|67%} lower than in 2010.
    - A total of {276|267} branches have shut.
    - Only {7,900|39,000} paid librarians are left.
    - Volunteers now run {18%|9%} of branches.
  quotations:
    - Marsh calls the library "the last indoor place where nobody expects you to {buy anything|be quiet}".
  invented: [https://libraries.example/use-and-value-2023, https://museums.example/use-and-value]
- address: attachment:four-day-week.pdf
  title: four-day-week.pdf
  parts:
    page=1: |
      Results of the pilot
      Sixty-one organisations with 2,900 employees took part between June and December 2022.
      Average working time fell from 38 to 34 hours a week with no reduction in pay. Revenue
      was broadly unchanged, rising 1.4 per cent on average. At the end, 56 of the organisations
      chose to continue.
    page=2: |
      Wellbeing
      Burnout declined for 71 per cent of employees, and 39 per cent reported less stress. Sick
      days dropped by 65 per cent. Resignations were 57 per cent lower than in the same months
      of 2021. Men increased the time they spent on childcare by 27 per cent. However, 36 per
      cent of staff said that their work had become more intense. One manager remarked that
      "meetings were the first thing to go, and nobody missed them".
  figures:
    - The pilot involved {61|56} organisations.
    - About {2,900|9,200} workers took part.
    - "@page=1 The working week shrank to {34|32} hours on average."
    - Revenue edged up {1.4%|4.1%}.
    - Afterwards {56|65} organisations decided to carry on.
    - "@page=2 Burnout eased for {71%|39%} of staff."
    - Nearly {40%|70%} felt less stressed.
    - The number of sick days fell {65%|57%}.
    - Resignations dropped by {57%|27%}.
    - Fathers gained too, with men spending {27%|36%} more time on childcare.
    - Work grew more intense for {36%|63%} of employees.
    - The trial ran in the second half of {2022|2023}.
  quotations:
    - “{Meetings|Lunch breaks} were the first thing to go, and nobody missed them,” one manager said.
  invented: ["attachment:four-day-week.pdf#page=3", "attachment:five-day-week.pdf"]
- address: https://aviation.example/news/skerry-air-results
  title: Skerry Air returns to profit
  text: |
    Skerry Air made a pre-tax profit of €74.5 million in the year to March, after losing €31 million the year before. Passenger numbers rose 16% to 9.8 million, and planes flew 88% full.

    The average fare was €67. Extras such as bags and seat selection brought in a further €23 per passenger. Fuel, at €286 million, remains the biggest expense; the airline has hedged 75% of next year's needs.

    Punctuality was the weak spot. Only 69% of flights arrived on time, and compensation for delays cost €19 million. Engine inspections have grounded 6 of its 54 aircraft.

    The carrier will add 22 routes this summer and has ordered 30 new jets, the first of which is due in 2028. "We grew faster than our operation could bear," chief executive Anneke Voss conceded.
  figures:
    - The airline earned {€74.5 million|€47.5 million} before tax.
    - A year earlier it had lost {€31 million|€19 million}.
    - It flew almost {10 million|12 million} passengers.
    - Passenger traffic was up {16%|22%}.
    - Its planes were {88%|69%} full on average.
    - A typical fare was {€67|€23}.
    - Bags and other extras added {€23|€32} a head.
    - The fuel bill came to {€286 million|€268 million}.
    - Some {75%|88%} of next year's fuel is hedged.
    - Just {69%|75%} of flights were on time.
    - Delays cost it {€19 million|€74.5 million} in compensation.
    - The fleet numbers {54|45} aircraft, six of them grounded.
    - This summer brings {22|30} new routes.
    - Deliveries of the new jets start in {2028|2027}.
    - 该航空公司全年运送旅客{980万|890万}人次。
  quotations:
    - Voss admitted that “we grew faster than {our operation could bear|any of our rivals}”.
  invented: [https://aviation.example/news/skerry-air-strike]
- address: attachment:warehouses.xlsx
  title: warehouses.xlsx
  parts:
    Sites!A1:E6: |
      | Site | Orders | Staff | Error rate | Rent (USD thousand) |
      | Reno | 418250 | 212 | 0.011 | 1840 |
      | Dayton | 655900 | 305 | 0.008 | 1525 |
      | Macon | 287430 | 164 | 0.023 | 960 |
      | Tacoma | 193075 | 118 | 0.015 | 2210 |
      | Laredo | 96480 | 57 | 0.031 | 430 |
  figures:
    - Dayton handled about {656,000|418,000} orders.
    - Reno has {212|305} staff.
    - Laredo's error rate is the worst, at {3.1%|2.3%}.
    - Tacoma pays the highest rent, {$2.2 million|$1.8 million}.
    - Macon's rent is {$960,000|$96,000}.
    - "@Sites!A3:E3 Errors affect only {0.8%|8%} of Dayton's orders."
    - Laredo shipped fewer than {100,000|50,000} orders.
    - With 164 staff, Macon filled {287,430|278,430} orders.
  invented: ["attachment:warehouses.xlsx#Sites!A40:E44"]
- address: https://nature.example/wiki/Tessel_crane
  title: Tessel crane
  text: |
    The **Tessel crane** is a wading bird that stands 1.4 metres tall and weighs up to 7 kg. It can live for 35 years in the wild.[1] Each autumn it migrates 4,100 kilometres, a journey that takes about 45 days.

    ## Conservation

    Hunting and drainage reduced the population to 23 birds by 1952. Captive breeding began in 1967, and 640 chicks have since been released, of which 52% survived their first year.[2] The latest census counted 836 individuals. Collisions with power lines cause 28% of known deaths. The recovery programme costs $6.1 million a year. Its founder described the species as "too stubborn to die out".
  figures:
    - An adult stands {1.4|1.8} metres tall.
    - Wild birds may live to {35|45} years of age.
    - Its autumn migration covers more than {4,000|5,000} km.
    - The journey lasts around {45|23} days.
    - By 1952 only {23|32} birds remained.
    - Breeding in captivity started in {1967|1952}.
    - Conservationists have released {640|836} chicks.
    - About half of them ({52%|28%}) made it through the first year.
    - The most recent census found {836|863} cranes.
    - Power lines account for {28%|52%} of recorded deaths.
    - Recovery work costs roughly {$6 million|$9 million} annually.
  quotations:
    - The programme's founder thought the crane “too {stubborn|beautiful} to die out”.
  invented: [https://nature.example/wiki/Tessel_heron]
- address: https://devtools.example/state-of-testing
  title: State of testing
  text: |
    This year 4,870 engineers from 92 countries answered our questions.

    - 73% run their tests on every commit
    - 31% measure coverage
    - 58% have tests that fail at random at least weekly

    The median suite takes 14 minutes. In the slowest tenth of teams it takes more than 90 minutes. Teams with fast suites deploy 3.5 times as often as the rest.

    Engineers spend 6.5 hours a week maintaining tests. Continuous integration costs the average team $2,300 a month. Some 44% now use an AI assistant to write tests, but only 12% merge the result without editing it. "A test that nobody trusts is worse than no test," one respondent wrote.
  figures:
    - Nearly {4,900|5,900} engineers responded.
    - They came from {92|29} countries.
    - Most ({73%|58%}) run tests on each commit.
    - Coverage is tracked by just {31%|44%}.
    - Random failures hit {58%|85%} of respondents every week.
    - A median test suite runs for {14|90} minutes.
    - Fast suites go with deploying {3.5|6.5} times more often.
    - Test maintenance takes up {6.5|5.6} hours of an engineer's week.
    - The average team pays {$2,300|$3,200} a month for continuous integration.
    - AI assistants help {44%|73%} to write their tests.
    - Only {12%|31%} merge those tests unedited.
  quotations:
    - One respondent wrote that “a test that nobody {trusts|runs} is worse than no test”.
  invented: [https://devtools.example/state-of-testing/2024]
- address: https://lvyou.example/guoqing-shuju
  title: 国庆假期文旅市场情况
  text: |
    国庆假期七天，全省共接待游客6842万人次，同比增长10.3%；实现旅游收入517.6亿元，同比增长7.9%。省外游客占34%，入境游客为28.5万人次。

    游客人均消费756元，平均停留2.6天。自驾出行的比例达到61%。全省酒店平均入住率为82.4%，乡村民宿订单增长了45%。

    博物馆成为热门去处，累计接待观众392万人次。各地举办演出1270场，票房收入1.8亿元。铁路部门加开列车216列。

    假期共受理旅游投诉943件，其中涉及停车的占26%。省文旅厅负责人表示：“游客更看重体验，而不是打卡的数量。”
  figures:
    - 假期里全省迎来游客{6842万|6482万}人次。
    - 游客数量比去年同期多了{10.3%|7.9%}。
    - 旅游收入超过{500亿|600亿}元。
    - 来自省外的游客占{34%|61%}。
    - 入境游客有{28.5万|392万}人次。
    - 每位游客平均花费{756|576}元。
    - 游客平均停留{2.6|3.6}天。
    - 约{六成|八成}游客选择自驾。
    - 酒店入住率达到{82.4%|45%}。
    - 乡村民宿的订单量上涨{45%|26%}。
    - 博物馆共接待了近{400万|500万}人次。
    - 全省上演了{1270|1720}场演出。
    - 铁路加开了{216|943}列火车。
    - 在943件投诉中，{26%|34%}与停车有关。
    - Tourism brought the province {51.8 billion|517.6 billion} yuan over the holiday.
  quotations:
    - 文旅厅负责人认为，“游客更看重{体验|价格}，而不是打卡的数量”。
  invented: [https://lvyou.example/chunjie-shuju]
- address: attachment:医院年度总结.docx
  title: 医院年度总结.docx
  parts:
    section=1: |
      # 医疗服务

      2024年，医院完成门急诊诊疗286.4万人次，较上年增长6.2%；出院患者13.7万人次。全年开展手术58,300台，其中微创手术占39.5%。平均住院日缩短至6.3天，床位使用率为94.1%。
    section=2: |
      # 运营与人才

      医院全年总收入41.8亿元，药品收入占比降至23.6%。门诊次均费用为412元。现有职工4,265人，其中高级职称618人。全年获批科研项目147项，科研经费9,200万元。预约就诊率提高到81%，患者平均候诊时间为22分钟。院长在总结中写道：“让患者少跑一趟，比多盖一栋楼更重要。”
  figures:
    - "@section=1 医院全年门急诊量约{286万|268万}人次。"
    - 门急诊量同比上升{6.2%|39.5%}。
    - 共有{13.7万|17.3万}人次出院。
    - 全年手术量超过{5.8万|6.8万}台。
    - 微创手术的比例接近{四成|六成}。
    - 患者平均住院{6.3|8.3}天。
    - 床位使用率高达{94.1%|81%}。
    - "@section=2 医院总收入为{41.8亿|48.1亿}元。"
    - 药品收入只占{23.6%|32.6%}。
    - 看一次门诊平均花费{412|618}元。
    - 全院有{4265|4625}名职工。
    - 拥有高级职称的有{618|147}人。
    - 科研经费达{9200万|9.2亿}元。
    - 超过{八成|九成}的患者通过预约就诊。
    - 候诊平均需要{22|32}分钟。
  quotations:
    - 院长写道，“让患者少跑一趟，比{多盖一栋楼|多买一台设备}更重要”。
  invented: ["attachment:医院年度总结.docx#section=5"]
- address: https://nongye.example/chaye
  title: 云岭县茶产业调查
  text: |
    云岭县现有茶园46.8万亩，其中有机茶园占19%。去年干毛茶产量3.2万吨，综合产值达87亿元。全县有茶农11.5万人，人均茶叶收入14600元。

    加工企业共有372家，年销售额过亿元的只有5家。电商销售占比已达31%，出口额为2400万美元。采茶工日工资涨到180元，人工成本占总成本的55%，机采率仅为24%。合作社理事长罗春梅说：“茶不愁卖，愁的是没人采。”
  figures:
    - 全县茶园面积接近{47万|57万}亩。
    - 有机茶园的比例为{19%|31%}。
    - 去年生产干毛茶{3.2万|2.3万}吨。
    - 茶产业综合产值为{87亿|78亿}元。
    - 茶农人均从茶叶中获得收入{1.46万|1.64万}元。
    - 县里有{372|327}家加工企业。
    - 约{三成|五成}茶叶通过电商卖出。
    - 茶叶出口{2400万|4200万}美元。
    - 采茶工一天能挣{180|280}元。
    - 人工占到总成本的{55%|24%}。
    - 机器采摘的比例只有{24%|55%}。
  quotations:
    - 罗春梅的说法是：“茶不愁卖，愁的是{没人采|卖不上价}。”
  invented: [https://nongye.example/kafei]
