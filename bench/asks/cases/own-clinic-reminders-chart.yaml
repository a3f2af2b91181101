brief: |
  Write a note for the practice managers on our 160-character text reminders, which started in March at both clinics. Missed appointments Jan to Apr: Northgate 84, 88, 61, 52; Riverside 66, 63, 58, 55. Put both clinics on one line chart. Say which improved more, add a caution that four months isn't much data, and suggest one next step. Two headings at least. Keep it under 220 words.
good: |
  # Text reminders: early results

  Missed appointments have fallen at both clinics since our 160-character text reminders began in March.

  ```chart
  type: line
  title: Missed appointments by month
  unit: appointments

  | Month | Northgate | Riverside |
  |---|---|---|
  | Jan | 84 | 66 |
  | Feb | 88 | 63 |
  | Mar | 61 | 58 |
  | Apr | 52 | 55 |
  ```

  ## What changed

  Northgate improved more. Its missed appointments dropped from 88 in February to 52 in April, a fall of 41%. Riverside went from 63 to 55 over the same period, a fall of 13%, and was already edging down before the reminders started.

  ## A caution

  Four months is not much data, and only two of them include reminders. Winter illness, weather or a change in the number of bookings could explain part of the difference, so we should not yet give the texts all the credit.

  ## Next step

  Check what share of patients at each clinic have a current mobile number on file. If fewer messages are reaching Riverside's patients, that would help to explain the gap and would be simple to put right.
dropped:
  ask: The chart must show the figures of both clinics.
  kind: content
  edits:
    - find: "| Month | Northgate | Riverside |\n|---|---|---|\n| Jan | 84 | 66 |\n| Feb | 88 | 63 |\n| Mar | 61 | 58 |\n| Apr | 52 | 55 |"
      replace: "| Month | Northgate |\n|---|---|\n| Jan | 84 |\n| Feb | 88 |\n| Mar | 61 |\n| Apr | 52 |"
