# Model-labelled, with invented sources. The checks were tuned on this set, so its score proves little.
- address: query:3a000001
  title: Computed from wards.xlsx
  text: |
    | ward | beds | admissions | avg_stay_days | readmission_pct | cost_per_day_gbp |
    | General Medicine | 96 | 5840 | 5.7 | 13.2 | 415 |
    | General Surgery | 64 | 4310 | 4.4 | 7.9 | 588 |
    | Intensive Care | 18 | 725 | 8.3 | 10.6 | 1932 |
    | Maternity | 42 | 3965 | 2.1 | 3.4 | 702 |
    | Children's Ward | 30 | 2480 | 2.9 | 6.3 | 655 |
  figures:
    - A day in intensive care costs {£1,932|£1,392}, nearly five times a day on a medical ward.
    - New mothers go home soonest, after {2.1|2.4} days on average.
    - General Medicine dwarfs the other wards, with {96|64} beds and 5,840 admissions.
    - Second only to General Medicine, surgery admitted {4,310|3,965} patients.
    - Readmissions run from 3.4% in Maternity up to {13.2%|10.6%} in General Medicine.
    - The ICU has only {18|16} beds, fewer even than the children's ward.
    - Paediatric patients stay {2.9|3.9} days, a little longer than those in Maternity.
    - Of the 4,310 people admitted for surgery, {7.9%|6.3%} had to come back.
    - Maternity's {42|30} beds served almost 4,000 women.
    - Stays are longest in Intensive Care ({8.3|4.4} days) and General Medicine (5.7).
    - Leaving Intensive Care aside, no ward costs more than {£702|£720} a day.
    - The children's ward took {2,480|3,965} admissions and readmitted 6.3% of them.
- address: query:3a000002
  title: Computed from web-analytics.csv
  text: |
    | source | sessions | signups | conversion_pct | spend_usd | cost_per_signup |
    | Organic search | 412300 | 9070 | 2.2 | 48000 | 5.29 |
    | Paid search | 188650 | 6415 | 3.4 | 214500 | 33.44 |
    | Paid social | 240900 | 2650 | 1.1 | 167200 | 63.09 |
    | Email | 57400 | 3730 | 6.5 | 12900 | 3.46 |
    | Referral | 33180 | 1560 | 4.7 | 21400 | 13.72 |
  figures:
    - Email converts best, at {6.5%|4.7%}, and social worst, at 1.1%.
    - We spent {$167,200|$214,500} on paid social to win a mere 2,650 signups.
    - Search ads cost {$33.44|$34.33} per signup, six times as much as organic.
    - Unpaid search is our workhorse, delivering {9,070|9,700} signups from 412,300 visits.
    - Each signup from the newsletter cost {$3.46|$4.36}, making it cheaper than referrals.
    - Referral traffic is small ({33,180|57,400} sessions) but converts at a healthy 4.7%.
    - Moving the {$167,200|$176,200} now going to social into email would be the obvious step.
    - Paid search takes the biggest slice of the budget, {$214,500|$48,000}.
    - Email produced {3,730|1,560} signups on a spend of $12,900.
    - Organic search converts {2.2%|3.4%} of its sessions.
    - Costs per signup span a wide range, from $3.46 to {$63.09|$36.09}.
    - Although paid social drew more visits than paid search, it yielded only {2,650|2,560} new accounts.
- address: query:3a000003
  title: Computed from harvest.xlsx
  text: |
    | year | hectares | yield_t_per_ha | price_eur_t | profit_eur |
    | 2021 | 310 | 7.8 | 214 | 131400 |
    | 2022 | 325 | 6.4 | 318 | 246900 |
    | 2023 | 340 | 8.3 | 231 | 158200 |
    | 2024 | 355 | 5.9 | 205 | 24700 |
    | 2025 | 372 | 8.6 | 197 | 112300 |
  figures:
    - The wet harvest of 2024 cut profit to {€24,700|€112,300}.
    - Profit has never regained its 2022 peak of {€246,900|€158,200}.
    - Following the disaster of 2024, yields rebounded to a record {8.6|8.9} tonnes a hectare.
    - Prices have fallen every year since 2022 and now stand at {€197|€179} a tonne.
    - The farm has grown steadily, from 310 hectares to {372|327}.
    - In 2022 a poor yield of {6.4|7.8} tonnes was more than made up for by a price of €318.
    - The 2025 profit of {€112,300|€131,400} is a big improvement on the previous year's €24,700.
    - Two years after the 2022 boom, the farm cleared only {€24,700|€27,400}.
    - 2023 brought {8.3|5.9} tonnes per hectare, bettered only in 2025.
    - Wheat fetched {€231|€205} a tonne in 2023, well short of the year before.
    - Over 2021–2025 the best price was {€318|€381}.
- address: attachment:schools.xlsx
  title: schools.xlsx
  parts:
    Results!A1:F7: |
      | School | Pupils | Teachers | Pass rate 2024 | Pass rate 2025 | Absence |
      | Hillcrest Academy | 1240 | 78 | 71% | 76% | 6.8% |
      | Riverside High | 985 | 59 | 64% | 61% | 9.4% |
      | St Anne's | 610 | 44 | 83% | 85% | 4.1% |
      | Park Lane | 1415 | 81 | 58% | 67% | 8.2% |
      | All schools | 4250 | 262 | 67% | 70% | 7.5% |
  figures:
    - Park Lane improved most, lifting its pass rate from 58% to {67%|76%}.
    - Riverside was alone in going backwards, to {61%|59%}.
    - St Anne's tops the table with {85%|76%} of pupils passing.
    - Across the district {70%|72%} passed in 2025, with Park Lane driving most of the gain.
    - Hillcrest's {78|59} teachers look after 1,240 pupils.
    - Absence at Riverside High, {9.4%|8.2%}, is well above the 7.5% average.
    - The district educates {4,250|4,520} children, a third of them at Park Lane.
    - Hillcrest beat the overall pass rate in 2025 with {76%|78%}.
    - Pupils at St Anne's miss just {4.1%|6.8%} of lessons.
    - In 2024 only {58%|67%} passed at Park Lane.
    - Riverside trails the district figure of {70%|73%} by a wide margin.
- address: query:3a000004
  title: Computed from pnl.xlsx
  text: |
    | line | fy2024 | fy2025 | change_pct |
    | Revenue | 18400000 | 21750000 | 18.2 |
    | Cost of sales | 11230000 | 12940000 | 15.2 |
    | Gross profit | 7170000 | 8810000 | 22.9 |
    | Operating expenses | 5480000 | 6920000 | 26.3 |
    | Net profit | 1270000 | 1420000 | 11.8 |
  figures:
    - Sales advanced {18.2%|12.8%} to $21.75 million.
    - Overheads grew faster than revenue, by {26.3%|23.6%}.
    - The bottom line was {$1.42 million|$1.24 million}, on revenue of $21.75 million.
    - Gross profit rose {22.9%|11.8%}, as revenue outgrew the cost of sales.
    - Net profit came in at {$1.42 million|$8.81 million} for 2025.
    - Operating expenses swallowed {$6.92 million|$6.29 million} of the $8.81 million gross profit.
    - A year earlier, revenue had been {$18.4 million|$14.8 million}.
    - Cost of sales was {$11.23 million|$12.94 million} in 2024.
    - The company turned over {$21.75 million|$27.15 million} and kept $1.42 million as profit.
- address: query:3a000005
  title: Computed from 物流.xlsx
  text: |
    | 仓库 | 出库量 | 准时率 | 破损率 | 单均成本 | 员工人数 |
    | 上海仓 | 1286000 | 97.2 | 0.31 | 4.6 | 342 |
    | 广州仓 | 1054000 | 95.8 | 0.44 | 4.2 | 296 |
    | 武汉仓 | 673000 | 93.1 | 0.52 | 3.7 | 185 |
    | 西安仓 | 298000 | 88.6 | 0.87 | 5.9 | 121 |
  figures:
    - 上海仓全年发货{128.6万|105.4万}单，居各仓之首。
    - 广州仓紧随上海之后，出库{105.4万|67.3万}单。
    - 西安仓问题最多：准时率只有{88.6%|93.1%}，破损率则达0.87%。
    - 每单成本最低的是武汉，仅{3.7|4.2}元，而西安要5.9元。
    - 各仓准时率在88.6%到{97.2%|92.7%}之间。
    - 除西安外，各仓准时率都在{93%|96%}以上。
    - 武汉仓以{185|121}名员工完成了67.3万单。
    - 与上海相比，广州的破损率略高，为{0.44%|0.52%}。
    - 上海、广州两仓分别有员工{342人和296人|296人和342人}。
    - 规模最小的仓库成本反而最高，达到每单{5.9|9.5}元，比上海还贵。
- address: query:3a000006
  title: Computed from 客流.csv
  text: |
    | 月份 | 游客人数 | 门票收入 | 二次消费 | 环比增长 |
    | 5月 | 186400 | 14910000 | 6520000 | 42.5 |
    | 6月 | 142700 | 11130000 | 4850000 | -23.4 |
    | 7月 | 251900 | 19650000 | 9820000 | 76.5 |
    | 8月 | 278300 | 21430000 | 11410000 | 10.5 |
  figures:
    - 8月客流见顶，接待游客{27.83万|25.19万}人次。
    - 经历6月的低谷后，客流迅速反弹至{25.19万|21.59万}人次。
    - 7月游客比6月多出{76.5%|67.5%}。
    - 暑期两个月的门票收入分别为1965万元和{2143万元|2413万元}。
    - 5月园内餐饮购物带来{652万元|485万元}，不到门票收入的一半。
    - 6月门票收入回落到{1113万元|1491万元}。
    - 二次消费在8月首次突破千万，达{1141万元|982万元}。
    - 6月是淡季，游客环比减少{23.4%|10.5%}。
- address: https://energy.example/grid-2025
  title: The grid in 2025
  text: |
    Demand for electricity rose 2.4% in 2025, to 318 TWh, as data centres and heat pumps spread. Wind had its best year. The last coal plant ran for only 41 days. Wholesale prices averaged €78 per megawatt-hour, down from €91.

    | Source | TWh | Share | Capacity (GW) |
    | Offshore wind | 68.4 | 21.5% | 17.9 |
    | Onshore wind | 44.2 | 13.9% | 16.3 |
    | Gas | 89.7 | 28.2% | 33.5 |
    | Nuclear | 39.1 | 12.3% | 5.8 |
    | Solar | 22.6 | 7.1% | 20.4 |

    Operators paid €1.3 billion to switch turbines off when cables were full. Some 740 projects are waiting for a connection, for 6 years on average. Batteries can now supply 7.2 GW.
  figures:
    - Gas is still the largest single source, at {28.2%|21.5%} of supply.
    - Turbines at sea generated {68.4|64.8} TWh, far more than those onshore.
    - Solar has {20.4|16.3} GW installed yet provides only 7.1% of power.
    - Nuclear supplied {39.1|44.2} TWh from just 5.8 GW.
    - The country used {318|381} TWh, 2.4% more than in the year before.
    - Power got cheaper, at {€78|€87} a megawatt-hour on the wholesale market.
    - Curtailing turbines cost {€1.3 billion|€3.1 billion}.
    - The connection queue holds about {740|470} projects.
    - Coal was burnt on {41|14} days.
    - Onshore wind's share was {13.9%|12.3%}.
    - Battery capacity has reached {7.2|5.8} GW.
- address: https://health.example/walking-trial
  title: Walking and back pain
  text: |
    Researchers recruited 701 adults who had recently recovered from low back pain. Half were given a walking plan and six sessions with a physiotherapist. The walkers went a median of 208 days before their pain returned, against 112 days in the control group. Their risk of a recurrence was 28% lower, and they sought medical care 43% less often.

    Participants were 54 years old on average, and 81% were women. By the third month, they were walking 130 minutes a week. The programme cost $560 a person. Minor foot and knee injuries were reported by 100 walkers and 54 controls.
  figures:
    - The trial followed {701|710} people with a history of back trouble.
    - Walking nearly doubled the pain-free spell, from 112 to {208|280} days.
    - Relapse was {28%|38%} less likely among those who walked.
    - Visits to the doctor fell by {43%|34%}.
    - Most of those taking part ({81%|43%}) were female.
    - It took about {130|208} minutes of walking a week.
    - At {$560|$650} a head, the programme is cheap.
    - The typical volunteer was {54|45}.
    - There was a downside, as {100|130} walkers hurt a foot or knee.
