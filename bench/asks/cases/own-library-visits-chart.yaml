brief: |
  Short update for the library trustees, about 150 words. Visits this year were Q1 8,200, Q2 9,100, Q3 12,400, Q4 10,300, and I'd like those as a column chart. Explain that the Q3 jump came from the summer reading club, thank the volunteers, and ask the trustees to approve $3,000 to run the club again.
good: |
  # Annual visits: update for the trustees

  The library welcomed 40,000 visits this year, and every later quarter was busier than the first.

  ```chart
  type: column
  title: Library visits by quarter
  unit: visits

  | Quarter | Visits |
  |---|---|
  | Q1 | 8,200 |
  | Q2 | 9,100 |
  | Q3 | 12,400 |
  | Q4 | 10,300 |
  ```

  The third quarter stands out, with 3,300 more visits than the second. That jump came from the summer reading club. Attendance eased after the club ended, but the final quarter still finished about a quarter above the first, an encouraging place from which to begin the new year.

  We owe warm thanks to our volunteers, who gave their time so generously and made the library a place that people wanted to come back to.

  **We ask the trustees to approve $3,000 to run the summer reading club again.** An early decision would let us book activities and recruit helpers well before the holidays begin. It would also give local schools time to tell families about the club before term ends.
dropped:
  ask: The quarterly visits must be shown in a chart.
  kind: format
  edits:
    - find: "```chart\ntype: column\ntitle: Library visits by quarter\nunit: visits\n\n| Quarter | Visits |\n|---|---|\n| Q1 | 8,200 |\n| Q2 | 9,100 |\n| Q3 | 12,400 |\n| Q4 | 10,300 |\n```"
      replace: "Quarterly visits were 8,200, 9,100, 12,400 and 10,300."
