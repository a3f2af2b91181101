# Model-labelled, with invented sources. Written after the checks were settled: do not tune on it.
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
