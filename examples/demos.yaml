# What `handover demo` and the first-run screen offer. Each replays recordings/<name>.json with the web off.
- name: document
  title: A blog post
  description: A plan, a draft and an edit, accepted only once the post on disk meets its brief.
  request:
    brief: Write a 1200-word blog post arguing that code review should take less than a day.
