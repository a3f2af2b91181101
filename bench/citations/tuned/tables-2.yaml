# Model-labelled, with invented sources. The checks were tuned on this set, so its score proves little.
- address: query:c41d09e2
  title: Computed from bookings.xlsx
  text: |
    | hotel | nights_2024 | nights_2025 | nights_change_pct | occupancy_2025_pct | avg_rate_gbp |
    | Harbourside | 31240 | 35870 | 14.8 | 81.9 | 164.2 |
    | Old Town | 27905 | 28410 | 1.8 | 74.1 | 138.75 |
    | Airport | 44630 | 41115 | -7.9 | 62.6 | 96.4 |
    | Lakeview | 12380 | 16020 | 29.4 | 68.3 | 211 |
  figures:
    - Lakeview had the best year, with room nights up {29.4%|14.8%} to 16,020.
    - Harbourside sold {35,870|31,240} nights in 2025 and was 81.9% full.
    - The Airport hotel is still the largest, although nights there slid from 44,630 to {41,115|41,511}.
    - Old Town barely moved ({+1.8%|+2.8%}).
    - Guests paid an average of {£211|£164} a night at Lakeview, more than double the Airport's £96.
    - Occupancy ran from {62.6%|68.3%} at the Airport to 81.9% at Harbourside.
    - Only one hotel lost business, the Airport, which was down {7.9%|1.8%}.
    - Harbourside's occupancy of {82%|74%} leaves little room to grow.
    - At Old Town the average rate was {£138.75|£96.40} and occupancy 74.1%.
    - Lakeview and Harbourside grew by {29% and 15%|15% and 29%}.
    - In 2024 Lakeview had sold just {12,380|16,020} nights.
    - The Airport's occupancy, {62.6%|7.9%}, is the weakest in the group.
  invented: ["query:c41d09e3", "query:00000000"]
- address: query:7be2f013
  title: Computed from donations.csv
  text: |
    | channel | donors | total_raised | median_gift | share_of_total_pct |
    | Monthly giving | 5214 | 1126400 | 18 | 41.7 |
    | Major gifts | 37 | 842500 | 15000 | 31.2 |
    | Events | 1968 | 403750 | 120 | 14.9 |
    | Online appeals | 7402 | 329180 | 35 | 12.2 |
  figures:
    - Monthly giving raised {$1.13 million|$1.31 million} from 5,214 donors.
    - Just 37 major donors gave {$842,500|$403,750}, or 31.2% of everything we raised.
    - Online appeals reached the most people ({7,402|5,214}) yet brought in the least ($329,180).
    - Events contributed about {15%|12%} of income.
    - The median gift at an event was {$120|$35}, against $35 online.
    - Monthly givers provide {41.7%|31.2%} of the total, with a typical gift of only $18.
    - We depend on {37|73} people for nearly a third of our income.
    - Some {1,970|7,400} supporters gave at events, raising just over $400,000.
    - Major gifts come second to monthly giving, at {$842,500|$824,500}.
    - A typical major gift is {$15,000|$1,500}.
  invented: ["query:7be2f01"]
- address: query:91aa47c0
  title: Computed from energy.xlsx, sheet Meters
  text: |
    | site | year | kwh | cost_eur | co2_tonnes |
    | Head office | 2023 | 412800 | 127970 | 156.9 |
    | Head office | 2024 | 388150 | 104800 | 139.7 |
    | Head office | 2025 | 341600 | 85400 | 112.7 |
    | Warehouse | 2023 | 905300 | 280640 | 344 |
    | Warehouse | 2024 | 948720 | 256150 | 341.5 |
    | Warehouse | 2025 | 1033900 | 258480 | 331.2 |
  figures:
    - Head office used {341,600|388,150} kWh in 2025, down from 412,800 kWh in 2023.
    - The warehouse passed a million kilowatt-hours for the first time in 2025, using {1,033,900|1,330,900}.
    - Its bill was {€258,480|€285,480} in 2025.
    - Emissions at head office fell from 156.9 tonnes to {112.7|121.7} tonnes over the period.
    - In 2024 the warehouse cost {€256,150|€280,640} to power and head office €104,800.
    - The warehouse emitted {331|344} tonnes of CO2 in 2025, about three times head office's 113.
    - Head office's electricity bill has dropped every year, from €127,970 to €104,800 and then {€85,400|€58,400}.
    - Back in 2023, the warehouse consumed {905,300|412,800} kWh.
    - For 2025, costs were {€85,400|€104,800} at head office and €258,480 at the warehouse.
    - Warehouse consumption rose to {948,720|905,300} kWh in 2024.
- address: query:d5c3b881
  title: Computed from subscriptions.csv
  text: |
    | quarter | new_customers | cancelled | mrr_k | net_retention |
    | 2025-Q1 | 342 | 118 | 486.2 | 1.04 |
    | 2025-Q2 | 415 | 131 | 531.9 | 1.07 |
    | 2025-Q3 | 298 | 204 | 548.3 | 0.98 |
    | 2025-Q4 | 467 | 149 | 612.7 | 1.09 |
  figures:
    - Monthly recurring revenue climbed from $486,200 in Q1 to {$612,700|$548,300} in Q4.
    - The third quarter was the low point, with only {298|342} new customers and 204 cancellations.
    - Cancellations peaked at {204|149} in Q3.
    - Net retention dipped to {98%|104%} in the third quarter before recovering to 109%.
    - We signed {467|415} customers in the final quarter, the most of the year.
    - In Q2, 415 customers joined and {131|118} left.
    - The year ended with MRR of {$612.7k|$621.7k}.
    - Q1 brought {342|118} new customers.
- address: query:2f6e8a45
  title: Computed from payroll.xlsx
  text: |
    | headcount | total_pay | avg_salary | median_salary | women_pct | leavers | turnover_pct |
    | 648 | 37908000 | 58500 | 52300 | 43.5 | 91 | 14 |
  figures:
    - We employ {648|684} people at a total cost of £37.9 million.
    - The average salary is {£58,500|£52,300}, while the median is £52,300.
    - Women make up {43.5%|14%} of staff.
    - With 91 leavers, turnover stood at {14%|43.5%}.
    - Half of all employees earn less than {£52,300|£53,200}.
    - The pay bill comes to nearly {£38 million|£48 million}.
- address: attachment:fleet.xlsx
  title: fleet.xlsx
  parts:
    Vans!A1:F8: |
      Fleet costs, 2025
      | Depot | Fuel | Vehicles | Distance (km) | Repairs (EUR) | Days off road |
      | Leeds | Diesel | 46 | 1384000 | 97300 | 412 |
      | Leeds | Electric | 14 | 351500 | 11850 | 63 |
      | Bristol | Diesel | 29 | 902400 | 71600 | 338 |
      | Bristol | Electric | 22 | 517900 | 19240 | 87 |
      | Glasgow | Diesel | 38 | 1466200 | 118900 | 529 |
      | Total |  | 149 | 4622000 | 318890 | 1429 |
  figures:
    - Glasgow's 38 diesel vans needed {€118,900|€97,300} of repairs.
    - Bristol runs {22|14} electric vans, more than any other depot.
    - The fleet of 149 vehicles covered {4.6 million|1.4 million} km.
    - In Leeds, diesel vans were off the road for {412|338} days and electric ones for 63.
    - Repairs cost {€318,890|€381,890} in all.
    - Bristol's electric vans drove about {518,000|902,000} km on a repair bill of €19,240.
    - Glasgow lost {529|412} days to breakdowns, the worst record of the three.
    - Leeds has {46|29} diesel vans and 14 electric.
  invented: ["attachment:fleet.xlsx#Trucks!A1:B2", "attachment:fleet-2025.xlsx"]
- address: query:ab903c17
  title: Computed from 订单.xlsx
  text: |
    | 渠道 | 订单数 | 销售额_2024 | 销售额_2025 | 同比增长率 | 退货率 |
    | 天猫 | 184200 | 46300000 | 51860000 | 12 | 8.4 |
    | 京东 | 96750 | 31200000 | 32450000 | 4 | 5.1 |
    | 抖音 | 221480 | 18900000 | 39120000 | 107 | 23.6 |
    | 线下门店 | 58310 | 27400000 | 24110000 | -12.01 | 1.7 |
  figures:
    - 抖音渠道销售额翻了一番，从1890万元增至{3912万元|3245万元}。
    - 天猫仍是第一大渠道，2025年销售额{5186万元|4630万元}，同比增长12%。
    - 线下门店收入降至{2411万元|2740万元}。
    - 抖音的退货率高达{23.6%|8.4%}，远高于京东的5.1%。
    - 京东全年完成订单约{9.7万|18.4万}笔。
    - 天猫和京东的增速分别为{12%和4%|4%和12%}。
    - 订单最多的是抖音（{22.1万|21.2万}笔），最少的是线下门店（5.8万笔）。
    - 2024年京东销售额为{3120万元|3245万元}。
    - 退货率方面，天猫为8.4%，线下门店仅{1.7%|5.1%}。
    - 抖音以{107%|170%}的增幅领跑各渠道。
  invented: ["query:ab903c71"]
- address: query:60cd1e7f
  title: Computed from 招生.csv
  text: |
    | 年份 | 学院 | applicants | admitted | admit_rate_pct |
    | 2024 | 工学院 | 12860 | 1415 | 11 |
    | 2024 | 商学院 | 9340 | 672 | 7.2 |
    | 2024 | 医学院 | 5125 | 318 | 6.2 |
    | 2025 | 工学院 | 15730 | 1520 | 9.7 |
    | 2025 | 商学院 | 7985 | 655 | 8.2 |
    | 2025 | 医学院 | 5890 | 344 | 5.8 |
  figures:
    - 2025年工学院报名人数达到{15730|12860}人，录取1520人。
    - 商学院报名人数由9340人减少到{7985|5890}人。
    - 医学院最难考，2025年录取率仅{5.8%|8.2%}。
    - 工学院录取率从2024年的11%降至2025年的{9.7%|7.2%}。
    - 2024年，商学院录取{672|655}人，医学院录取318人。
    - 医学院2025年招收{344|434}名新生，上年为318名。
    - 三个学院中只有商学院的录取率上升，升至{8.2%|9.7%}。
    - 2024年共有{5125|9340}人报考医学院。
- address: attachment:产量.xlsx
  title: 产量.xlsx
  parts:
    汇总!A1:E6: |
      单位：吨
      | 车间 | 一季度 | 二季度 | 三季度 | 四季度 |
      | 铸造车间 | 3260 | 3815 | 3540 | 4120 |
      | 锻压车间 | 2145 | 2390 | 1875 | 2630 |
      | 装配车间 | 4780 | 5235 | 5010 | 5665 |
      | 合计 | 10185 | 11440 | 10425 | 12415 |
  figures:
    - 第四季度总产量为{12415|11440}吨，是全年最高的一个季度。
    - 锻压车间三季度产量跌至{1875|2145}吨。
    - 装配车间产量从一季度的4780吨提高到四季度的{5665|5235}吨。
    - 二季度铸造车间生产{3815|2390}吨，锻压车间生产2390吨。
    - 一季度三个车间合计产出约{1.02万|1.2万}吨。
    - 铸造车间四季度首次突破{4000|5000}吨。
  invented: ["attachment:产量表.xlsx"]
- address: attachment:museum-review.docx
  title: museum-review.docx
  parts:
    section=1: |
      # Visitors

      The museum welcomed 386,500 visitors in 2025, 9% more than the year before. The textile exhibition alone drew 94,200 people in fourteen weeks. School visits recovered to 27,800 pupils, although coach prices kept many rural schools away. "We have never had to turn so many people away at the door," said the director, Ines Carvalho.

      | Income (£ thousand) | 2024 | 2025 |
      | Admissions | 2140 | 2465 |
      | Shop and café | 865 | 1010 |
      | Public grants | 1900 | 1720 |
      | Venue hire | 230 | 385 |

      Members now number 11,350, and 68% of them renewed. The roof of the east wing needs repairs estimated at £1.4 million. The trustees wrote that the building "cannot safely wait another winter".
  figures:
    - Attendance rose 9% to {386,500|368,500}.
    - The textile show attracted {94,200|27,800} visitors.
    - Admissions income grew from £2.14 million to {£2.47 million|£1.72 million}.
    - Public grants were cut to {£1.72 million|£1.9 million} in 2025.
    - Venue hire earned {£385,000|£230,000} in 2025, up from £230,000.
    - The shop and café took just over {£1 million|£2 million} in 2025.
    - Of the 11,350 members, {68%|86%} renewed.
    - Mending the east wing's roof will cost about {£1.4 million|£1.9 million}.
    - Some {27,800|11,350} pupils came on school trips.
  quotations:
    - The director said the museum had “never had to turn so {many|few} people away at the door”.
    - According to the trustees, the building “{cannot safely wait|will not survive} another winter”.
    - “We have never had to turn so many {people|families} away,” Carvalho said.
  invented: ["attachment:museum-review.docx#section=4"]
- address: https://ports.example/news/throughput-2025
  title: Port of Averne reports 2025 throughput
  text: |
    The Port of Averne handled 64.8 million tonnes of cargo in 2025, a fall of 2.3%. Containers bucked the trend, rising 5.6% to 3.12 million TEU. Coal dropped by 31% after the last power station on the estuary shut.

    | Segment | Million tonnes | Change |
    | Containers | 29.4 | 5.6% |
    | Liquid bulk | 18.7 | -3.9% |
    | Dry bulk | 11.2 | -17.5% |
    | Ro-ro | 5.5 | 1.4% |

    Ships waited 7.5 hours for a berth on average. The port invested €212 million, mostly in shore power. "The energy transition is now visible on our quays," said chief executive Tomas Brandt. He called the outlook for 2026 "flat at best, given the tariffs".
  figures:
    - Cargo through Averne slipped 2.3% to {64.8|68.4} million tonnes.
    - Dry bulk fell hardest, by {17.5%|3.9%}.
    - Liquid bulk came to {18.7|11.2} million tonnes.
    - Container traffic reached {3.12|3.21} million TEU.
    - Coal volumes shrank {31%|17.5%} once the power station closed.
    - The average wait for a berth was {7.5|5.5} hours.
    - Investment totalled {€212 million|€122 million}.
    - Ro-ro edged up {1.4%|5.6%}, to 5.5 million tonnes.
  quotations:
    - Brandt said that “the energy transition is now {visible|complete} on our quays”.
    - He expects next year to be “{flat at best|strong at last}, given the tariffs”.
  invented: ["https://ports.example/news/throughput-2024", "https://ports.example/throughput-2025"]
- address: https://gongjiao.example/2025-yunying
  title: 临川市2025年公共交通运营报告
  text: |
    2025年，临川市公共交通共运送乘客8.46亿人次，比上年增长6.2%。地铁3号线于9月开通，运营里程增至128公里。全市新能源公交车占比达到91%。

    | 方式 | 客运量（万人次） | 准点率 | 满意度 |
    | 地铁 | 47200 | 99.8% | 93.5% |
    | 公交 | 33900 | 86.4% | 84.1% |
    | 轮渡 | 3500 | 95.2% | 89.7% |

    财政全年补贴23.7亿元。市交通局局长表示：“公交客流下滑的势头还没有止住。”报告提出，“郊区线路的候车时间仍然过长”。
  figures:
    - 全年公共交通客运量为{8.46亿|8.64亿}人次，增长6.2%。
    - 地铁运送乘客{4.72亿|3.39亿}人次。
    - 公交准点率只有{86.4%|95.2%}，明显低于地铁的99.8%。
    - 乘客对轮渡的满意度为{89.7%|84.1%}。
    - 地铁里程已达{128|182}公里。
    - 新能源车辆已占公交车的{91%|86%}。
    - 财政补贴达{23.7亿|27.3亿}元。
  quotations:
    - 局长坦言，“公交客流下滑的势头{还没有|已经基本}止住”。
    - 报告指出，“{郊区|市区}线路的候车时间仍然过长”。
  invented: ["https://gongjiao.example/2024-yunying"]
