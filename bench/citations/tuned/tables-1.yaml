# Model-labelled sentences about the results of queries, most over examples/data-report/sales.xlsx.
# The checks were tuned on this set, so its score proves little.
- address: query:a00000
  title: Computed from sales.xlsx
  text: |
    | year | total_units | total_revenue |
    | 2024 | 16845 | 21230610 |
    | 2025 | 18484 | 25335480 |
  figures:
    - Revenue grew from €21.2 million in 2024 to {€25.3 million|€26.3 million} in 2025.
    - Revenue grew from {€21.2 million|€25.3 million} in 2024 to €25.3 million in 2025.
    - Total revenue for 2025 was {€25,335,480|€21,230,610}.
    - We sold {18,484|16,845} bicycles in 2025, against 16,845 the year before.
    - In 2025 the company sold 18,484 bicycles for {€25.3 million|€21.2 million}.
    - Unit sales rose to {18,484|18,844} from 16,845.
    - 2025 was a record year, with revenue of {€25.34 million|€21.23 million} on 18,484 units, up from €21.23 million on 16,845.
    - Compared with 2024, revenue climbed to {€25.3m|€21.2m}.
- address: query:a00001
  title: Computed from sales.xlsx
  text: |
    | region | revenue_2024 | revenue_2025 | change_eur | growth_pct |
    | East | 4330220 | 5401110 | 1070890 | 24.7 |
    | North | 7419090 | 9695250 | 2276160 | 30.7 |
    | South | 5461560 | 6586060 | 1124500 | 20.6 |
    | West | 4019740 | 3653060 | -366680 | -9.1 |
  figures:
    - North grew from €7,419,090 to {€9,695,250|€6,586,060}, up 30.7%.
    - North grew from {€7.42 million|€5.46 million} to €9.70 million, up 30.7%.
    - North grew from €7.4 million to €9.7 million, up {30.7%|24.7%}.
    - The largest gain was in the North, where sales rose by {€2.28 million|€1.12 million}.
    - The largest gain was in the North, where sales rose by {€2,276,160|€9,695,250}, or 30.7%.
    - The West was the only region to shrink, falling {9.1%|20.6%} from €4.02 million to €3.65 million.
    - Revenue in the West fell by {€366,680|€366,860} in 2025.
    - The East grew {24.7%|20.6%} and the South 20.6%.
    - Growth was {30.7%|24.7%} in the North, 24.7% in the East and 20.6% in the South, while the West fell 9.1%.
    - "Three regions grew: North (+30.7%), East ({+24.7%|+20.6%}) and South (+20.6%)."
    - The East and the South grew by {24.7% and 20.6%|20.6% and 24.7%} respectively.
    - At {€9.7 million|€6.6 million}, the North remains our largest market.
    - The North, well ahead of the South, brought in {€9.7 million|€6.6 million} in 2025.
    - The North's {€2.28 million|€1.07 million} gain more than offset the West's €0.37 million decline.
    - The North grew 30.7%, ahead of the East's 24.7%, to reach {€9.7 million|€5.4 million}.
    - In 2025 revenue in the South reached {€6.59 million|€5.46 million}, up 20.6% on 2024.
    - Revenue growth ranged from −9.1% in the West to {30.7%|24.7%} in the North.
    - In 2025 regional revenue ranged from {€3.65 million|€5.4 million} in the West to €9.7 million in the North.
    - Western revenue slipped to {€3.65 million|€4.02 million}.
    - The South added {€1.12 million|€1.07 million} and the East €1.07 million.
    - The fastest-growing region expanded by {30.7%|37.0%}.
    - In the North, growth of {30.7%|24.7%} outpaced the East.
    - Every region but the West grew by more than {20%|40%}.
    - Had the West held its 2024 revenue of {€4.02 million|€3.65 million}, the year would have been better still.
    - The East stood out. It grew {24.7%|20.6%} to €5.4 million.
- address: query:a00002
  title: Computed from sales.xlsx
  text: |
    | product | units_2024 | units_2025 | unit_growth_pct | rev_2024_m | rev_2025_m | rev_growth_pct | share_2025_pct |
    | Cargo | 1632 | 2580 | 58.1 | 4.72 | 7.5 | 58.8 | 29.6 |
    | City | 9623 | 9509 | -1.2 | 6.15 | 6.06 | -1.5 | 23.9 |
    | Electric | 5590 | 6395 | 14.4 | 10.36 | 11.78 | 13.7 | 46.5 |
  figures:
    - "Cargo bikes were the engine of growth: revenue rose {58.8%|58.1%} to €7.5 million."
    - Cargo unit sales jumped from 1,632 to {2,580|6,395}, an increase of 58.1%.
    - Electric bicycles remain the largest line, with {€11.78 million|€10.36 million} in 2025, or 46.5% of revenue.
    - Electric bikes made up {46.5%|13.7%} of 2025 revenue.
    - City bikes were flat, with units down 1.2% and revenue down {1.5%|1.2%}.
    - Cargo revenue grew {58.8%|29.6%}, electric 13.7%, while city slipped 1.5%.
    - Cargo now accounts for {29.6%|23.9%} of revenue, more than city bikes at 23.9%.
    - We sold {9,509|9,623} city bikes in 2025, slightly fewer than the 9,623 of 2024.
    - Electric revenue rose 13.7% on volumes up {14.4%|58.1%}.
    - Cargo overtook city bikes in revenue ({€7.5 million|€7.9 million} against €6.06 million).
- address: query:a00003
  title: Computed from sales.xlsx
  text: |
    | Year | Region | units | revenue |
    | 2024 | East | 3443 | 4330220 |
    | 2024 | North | 5869 | 7419090 |
    | 2024 | South | 4343 | 5461560 |
    | 2024 | West | 3190 | 4019740 |
    | 2025 | East | 4000 | 5401110 |
    | 2025 | North | 7096 | 9695250 |
    | 2025 | South | 4746 | 6586060 |
    | 2025 | West | 2642 | 3653060 |
  figures:
    - The North sold {7,096|5,869} bicycles in 2025, up from 5,869 in 2024.
    - The West sold {2,642|4,746} units in 2025, down from 3,190.
    - In 2025 the East sold 4,000 bikes worth {€5.4 million|€4.3 million}.
    - Revenue in the South went from €5.46 million to {€6.59 million|€9.70 million} between 2024 and 2025.
    - In 2024 the North took {€7.4 million|€9.7 million} and the West €4.0 million.
    - The West had revenue of €4.02 million in 2024 and only {€3.65 million|€5.40 million} a year later.
- address: query:a00004
  title: Computed from sales.xlsx
  text: |
    | Year | Quarter | units | revenue_eur |
    | 2024 | Q1 | 3353 | 4238090 |
    | 2024 | Q2 | 5243 | 6570890 |
    | 2024 | Q3 | 4925 | 6203750 |
    | 2024 | Q4 | 3324 | 4217880 |
    | 2025 | Q1 | 3703 | 5121790 |
    | 2025 | Q2 | 5667 | 7722470 |
    | 2025 | Q3 | 5361 | 7297770 |
    | 2025 | Q4 | 3753 | 5193450 |
  figures:
    - The second quarter was the strongest of 2025, with revenue of {€7.72 million|€7.30 million}.
    - Q2 2025 revenue was {€7.72 million|€6.57 million}, against €6.57 million in Q2 2024.
    - Fourth-quarter revenue rose from €4.22 million to {€5.19 million|€5.12 million}.
    - Sales peaked at 5,667 units in Q2 and fell to {3,753|5,361} in Q4.
    - In 2025, revenue climbed from €5.1 million in the first quarter to {€7.7 million|€7.3 million} in the second.
    - Revenue peaked in Q2 at €7.7 million, then eased to {€7.3 million|€7.1 million}.
- address: query:a00005
  title: Computed from sales.xlsx
  text: |
    | Region | Product | rev2024 | rev2025 | delta | pct_change |
    | North | Cargo | 1674920 | 2886410 | 1211490 | 72.3 |
    | North | Electric | 3619040 | 4462050 | 843010 | 23.3 |
    | South | Cargo | 1204230 | 1942180 | 737950 | 61.3 |
    | East | Cargo | 952850 | 1599800 | 646950 | 67.9 |
    | South | Electric | 2670240 | 3125330 | 455090 | 17 |
    | East | Electric | 2126800 | 2468880 | 342080 | 16.1 |
    | North | City | 2125130 | 2346790 | 221660 | 10.4 |
    | West | Cargo | 889140 | 1069630 | 180490 | 20.3 |
    | East | City | 1250570 | 1332430 | 81860 | 6.5 |
    | South | City | 1587090 | 1518550 | -68540 | -4.3 |
    | West | Electric | 1942010 | 1720650 | -221360 | -11.4 |
    | West | City | 1188590 | 862780 | -325810 | -27.4 |
  figures:
    - The largest single gain was cargo bikes in the North, up {€1.21 million|€0.84 million} or 72.3%.
    - Cargo grew in every region, from {20.3%|23.3%} in the West to 72.3% in the North.
    - In the West, city bikes fell {27.4%|11.4%} and electric bikes 11.4%, while cargo rose 20.3%.
    - City bikes lost ground in the South ({−4.3%|−6.5%}) and the West (−27.4%).
    - North cargo revenue rose from €1,674,920 to {€2,886,410|€1,942,180}.
    - The steepest fall was in city bikes in the West, where revenue dropped by {€325,810|€221,360} to €862,780.
    - Electric bikes in the North are still the biggest line, at {€4.46 million|€3.13 million}.
- address: query:a00006
  title: Computed from sales.xlsx
  text: |
    | revenue_2024 | revenue_2025 | revenue_growth_pct | units_2024 | units_2025 | units_growth_pct |
    | 21230610 | 25335480 | 19.3 | 16845 | 18484 | 9.7 |
  figures:
    - Revenue rose {19.3%|9.7%} to €25.3 million in 2025, while units rose 9.7% to 18,484.
    - "2025 was a strong year: revenue grew from €21.23 million to €25.34 million, up {19.3%|19.8%}."
    - Revenue grew about twice as fast as volume (19.3% against {9.7%|7.9%}).
    - The company sold {18,484|16,845} bicycles in 2025, 9.7% more than in 2024.
    - Revenue reached {€25.3 million|€21.2 million} in 2025.
    - Units and revenue grew {9.7% and 19.3%|19.3% and 9.7%}.
- address: query:a00007
  title: Computed from sales.xlsx
  text: |
    | region | revenue | share_of_revenue |
    | North | 9695250 | 0.383 |
    | South | 6586060 | 0.26 |
    | East | 5401110 | 0.213 |
    | West | 3653060 | 0.144 |
    | Total | 25335480 | 1 |
  figures:
    - In 2025 the North brought in {38.3%|26%} of revenue.
    - The North accounted for €9.7 million of the {€25.3 million|€23.5 million} total.
    - Total revenue was {€25.3 million|€9.7 million}.
    - Revenue reached {€25.3 million|€24.3 million}, led by the North.
    - The West, at {14.4%|21.3%}, is now the smallest region.
    - The South's revenue was {€6.6 million|€25.3 million}.
- address: query:a00008
  title: Computed from sales.xlsx
  text: |
    | 区域 | 2024年销售额 | 2025年销售额 | 增长额 | 增长率 | 销量 |
    | 华东 | 43302200 | 54011100 | 10708900 | 24.7 | 4000 |
    | 华北 | 74190900 | 96952500 | 22761600 | 30.7 | 7096 |
    | 华南 | 54615600 | 65860600 | 11245000 | 20.6 | 4746 |
    | 西南 | 40197400 | 36530600 | -3666800 | -9.1 | 2642 |
  figures:
    - 华北销售额从7419万元增至{9695万元|6586万元}，增长30.7%。
    - 增长最多的是华北，销售额增加了{2276万元|1071万元}。
    - 华东和华南分别增长{24.7%和20.6%|20.6%和24.7%}。
    - 西南是唯一下滑的区域，2025年销售额为{3653万元|4020万元}，同比下降9.1%。
    - 2025年华南售出{4746|7096}辆，销售额6586万元。
    - 华东2025年销售额较2024年增长{24.7%|30.7%}，达到5401万元。
    - 华北增长30.7%，高于华东的{24.7%|20.6%}。
- address: query:a00009
  title: Computed from sales.xlsx
  text: |
    | month | orders | avg_order_value | return_rate_pct |
    | 2025-01 | 1412 | 86.4 | 4.2 |
    | 2025-02 | 1288 | 91.7 | 3.6 |
    | 2025-03 | 1730 | 79.9 | 5.8 |
    | 2025-04 | 1655 | 83.1 | 4.9 |
  figures:
    - March was the busiest month, with {1,730|1,655} orders.
    - Orders rose from 1,288 in February to {1,730|1,412} in March.
    - The average order was worth {$91.70|$86.40} in February 2025.
    - Returns peaked at {5.8%|4.9%} in March before easing to 4.9% in April.
- address: query:b00001
  title: Computed from tickets.csv
  text: |
    | team | tickets_opened | tickets_closed | avg_hours_to_close | reopened_pct | csat |
    | Billing | 4812 | 4655 | 18.4 | 6.1 | 4.2 |
    | Customer Success | 1290 | 1274 | 9.7 | 2.8 | 4.7 |
    | Technical Support | 9377 | 8541 | 41.3 | 11.9 | 3.8 |
    | Technical Sales | 655 | 649 | 12.2 | 1.4 | 4.6 |
  figures:
    - Technical Support received {9,377|4,812} tickets and closed 8,541 of them.
    - Of the 4,812 tickets opened with Billing, {4,655|4,565} were closed.
    - Billing closed {4,655|4,812} tickets.
    - A Technical Support ticket took {41.3|12.2} hours on average, more than twice Billing's 18.4.
    - Customer Success is both the quickest ({9.7|12.2} hours) and the best liked (4.7 out of five).
    - Nearly {12%|6%} of Technical Support's tickets were reopened, compared with just 1.4% in Technical Sales.
    - "The picture is worst in Technical Support: {41|18} hours to close, and a satisfaction score of 3.8."
    - While Billing reopened 6.1% of its cases, Customer Success reopened only {2.8%|1.4%}.
    - With {655|1,290} tickets, Technical Sales has the lightest load.
    - Customers wait {18.4|41.3} hours for Billing but 9.7 for Customer Success.
    - Billing, which handles fewer tickets than Technical Support, scores {4.2|4.6}.
    - Technical Support opened 9,377 tickets; Billing, {4,812|1,290}; Customer Success, 1,290.
- address: query:b00002
  title: Computed from budget.xlsx
  text: |
    | department | budget | actual | variance | variance_pct |
    | Marketing | 840000 | 912400 | 72400 | 8.6 |
    | Engineering | 2650000 | 2511300 | -138700 | -5.2 |
    | HR | 310000 | 318900 | 8900 | 2.9 |
    | IT | 495000 | 561200 | 66200 | 13.4 |
  figures:
    - Marketing spent {$912,400|$561,200} against a budget of $840,000.
    - Marketing overshot its budget by {$72,400|$66,200}, or 8.6%.
    - Engineering came in {$138,700|$183,700} under budget.
    - IT was {13.4%|8.6%} over budget, the largest overrun in relative terms.
    - Engineering had a budget of {$2.65 million|$2.51 million} and used $2.51 million.
    - HR's $310,000 budget was exceeded by {$8,900|$72,400}.
    - Actual spending in IT was {$561,200|$495,000}.
    - The overruns in Marketing ({$72,400|$8,900}) and IT ($66,200) were almost cancelled by Engineering's $138,700 saving.
    - IT went through its budget and ended the year at {$561,200|$516,200}.
    - The Marketing budget of $840,000 proved too small, with spending reaching {$912,400|$318,900}.
- address: query:b00003
  title: Computed from members.csv
  text: |
    | year | members | new_members | churn_rate | yoy_growth_pct |
    | 2021 | 8120 | 2210 | 0.182 |  |
    | 2022 | 9475 | 2790 | 0.177 | 16.7 |
    | 2023 | 11930 | 3865 | 0.149 | 25.9 |
    | 2024 | 12410 | 2940 | 0.206 | 4 |
  figures:
    - Membership rose from 8,120 in 2021 to {12,410|11,930} in 2024.
    - Growth slowed from 25.9% in 2023 to {4%|16.7%} in 2024.
    - The club gained {3,865|2,940} new members in 2023, its best year.
    - Churn jumped to {20.6%|17.7%} in 2024 from 14.9%.
    - By the end of 2022 there were {9,475|8,120} members, 16.7% more than a year before.
    - Since 2021, membership has grown to {12,410|12,140}.
    - After adding 3,865 people in 2023, the club signed up only {2,940|2,790} in 2024.
    - Between 2021 and 2023 churn fell from {18.2%|20.6%} to 14.9%.
    - In 2024, {20.6%|14.9%} of members left.
    - Membership passed {11,000|13,000} in 2023 and now stands at 12,410.
    - 2023's growth of {25.9%|16.7%} was not repeated in 2024.
    - In 2024 the club had 12,410 members, well above its earlier {8,120|8,210}.
- address: query:b00004
  title: Computed from 门店.xlsx
  text: |
    | 城市 | 品类 | sales_2024 | sales_2025 | growth_pct | gross_margin_pct |
    | 成都 | 饮品 | 1824000 | 2317000 | 27 | 61.5 |
    | 成都 | 烘焙 | 963000 | 1041000 | 8.1 | 48.2 |
    | 南京 | 饮品 | 1492000 | 1655000 | 10.9 | 59.8 |
    | 南京 | 烘焙 | 1108000 | 987000 | -10.9 | 44.6 |
    | 北京 | 饮品 | 3260000 | 3412000 | 4.7 | 55.3 |
    | 北京 | 烘焙 | 2075000 | 2388000 | 15.1 | 46.9 |
  figures:
    - 成都饮品增长最快，销售额由182.4万元升至{231.7万元|165.5万元}，增幅达27%。
    - 北京的饮品业务规模最大，2025年达到{341.2万元|326万元}，但仅增长4.7%。
    - 烘焙方面，北京增长{15.1%|8.1%}，成都增长8.1%，南京则下降10.9%。
    - 南京烘焙的毛利率最低，只有{44.6%|46.9%}。
    - 成都、南京、北京的饮品毛利率依次为{61.5%、59.8%|59.8%、61.5%}和55.3%。
    - 与2024年的110.8万元相比，南京烘焙2025年只卖出{98.7万元|104.1万元}。
    - 北京饮品和烘焙的销售额分别为341.2万元和{238.8万元|231.7万元}。
    - 成都饮品毛利率为61.5%，比北京的{55.3%|59.8%}高出不少。
- address: query:b00005
  title: Computed from sales.xlsx
  text: |
    | product | SUM(Units) | ROUND(SUM("Revenue (EUR)") / SUM(Units)) |
    | Cargo | 2580 | 2906 |
    | City | 9509 | 637 |
    | Electric | 6395 | 1842 |
  figures:
    - In 2025 a cargo bike sold for {€2,906|€1,842} on average, against €637 for a city bike.
    - City bikes led on volume with {9,509|6,395} units, followed by electric (6,395) and cargo (2,580).
    - Each of the 6,395 electric bicycles brought in about {€1,840|€1,480}.
    - It takes more than four city bikes, at {€637|€673} each, to match one cargo bike.
- address: query:b00006
  title: Computed from sales.xlsx
  text: |
    | region | revenue_2024 | revenue_2025 | change |
    | North | 7419090 | 9695250 | 2276160 |
    | North East | 4330220 | 5401110 | 1070890 |
  figures:
    - In 2025 the North grew from {€7.4 million|€4.3 million} to €9.7 million.
    - The North's revenue was {€9.7 million|€2.28 million}.
    - The North's revenue gain was {€2.28 million|€1.07 million}.
    - The North East ended on {€5.4 million|€9.7 million}.
    - In {2025|2019} the North took €9.7 million.
