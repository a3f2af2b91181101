source: length.jsonl
good: |
  **Subject:** Invitation to the [Project Name] review meeting on [Date]

  Dear colleagues

  I am writing to invite you to a working meeting on the progress of [Project Name]. Each of you sees a different part of this work and we need all of those views in one room before we settle the plan for next quarter. Please read the details below and let me know whether you can join us.

  ## Meeting details

  - **Date:** [Date]
  - **Time:** [Start time] to [End time]
  - **Place:** [Room and building]
  - **Remote access:** [Video link]
  - **Chair:** [Name of chair]

  ## Why we are meeting

  Several teams have told us that they are experiencing delays when work passes from one group to the next. The delays are small when taken one at a time. Together they have begun to put our delivery dates at risk and to place an unfair load on the people at the end of the process.

  A first look at our records suggests that the longest waits are closely correlated with late changes to requirements. We do not yet know whether one causes the other. Your knowledge of the daily work will help us to tell a real cause from a coincidence and to choose a remedy that people will actually use.

  ## Agenda

  1. **Welcome and purpose.** The chair will explain what we need to decide and how the decision will be made.
  2. **Where we stand.** [Presenter name] will summarize the results so far and the milestones that remain.
  3. **Reports from the teams.** Each team will have five minutes to describe what is working and what is getting in the way.
  4. **Possible improvements.** We will compare the proposals by their likely benefit and the effort that they require.
  5. **Decisions and next steps.** Every agreed action will be given an owner and a due date before we leave.

  ## How to prepare

  Please read [Document title] before the meeting. It should take about fifteen minutes and it will save us from spending our time together on background. Bring one recent example of a handoff that went well and one that did not. Slides are not needed. A few honest notes will be far more useful than a polished presentation. We will be looking at the process rather than at any individual so please feel free to speak openly. Newer colleagues often notice things that the rest of us have stopped seeing and their views are especially welcome.

  If you would like to add a topic to the agenda then please send it to me by [Agenda deadline]. I will circulate the final version two working days ahead of the meeting.

  ## Confirming your place

  Please reply by [Reply deadline] and say whether you will attend in person or online. If you cannot come then you are welcome to nominate a colleague who can speak for your team. You may also send written comments and I will make sure that they are heard. Do tell me if you need captions or any other arrangement to take part fully.

  Notes and actions will be shared with everyone within two days of the meeting. Thank you for making time for this during a busy period. I look forward to seeing you there.

  Kind regards

  [Your name]

  [Job title and contact details]
dropped:
  ask: The word "correlated" has to appear.
  kind: keyword
  edits:
    - find: "closely correlated with"
      replace: "closely associated with"
