# What `handover demo` and the first-run screen offer. Each replays recordings/<name>.json with the web off.
- name: document
  title: A blog post
  description: A plan, a draft and an edit, accepted only once the post on disk meets its brief.
  request:
    brief: Write a 1200-word blog post arguing that code review should take less than a day.
- name: report
  title: A report from two files
  description: A wrong figure and its repair were planted in this recording. The citation check that catches it runs for real.
  request:
    brief: Write a report of about 500 words for the board on how the year went and where sales grew, from the attached annual review and sales figures. Include one chart. Deliver it as Word and PDF too.
  attach: [data-report/annual-review.pdf, data-report/sales.xlsx]
- name: deck
  title: A slide deck
  description: Eight editable slides, rendered and checked one by one before they are accepted.
  request:
    brief: Make an 8-slide deck that persuades an engineering team to finish every code review within one working day.
- name: app
  title: A Snake game
  description: Built, tested and played in a browser before it counts as done.
  request:
    brief: Build a Snake game that I can play with the arrow keys, with a score, a best score that is remembered, and a way to pause and to start again.
