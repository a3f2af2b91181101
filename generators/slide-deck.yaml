id: slide-deck
name: Slide deck
description: An editable PowerPoint deck with speaker notes, in a built-in theme or your own template.
inputs:
  type: object
  properties:
    audience:
      type: string
      title: Audience
      description: Who will be in the room, and what they already know.
      default: the audience that the brief implies
    goal:
      type: string
      title: Goal
      description: What they should believe or decide afterwards.
      default: the one that the brief implies
steps:
  - key: research
    title: Gather the evidence
    role: researcher
    tier: cheap
    skills:
      [
        web.research,
        web.search,
        web.fetch,
        sources.list,
        sources.search,
        sources.read,
        tables.list,
        tables.query,
        tables.analyse,
        files.write,
      ]
    outputKind: markdown
    instruction: |
      Find the evidence for a slide deck, in any attachments first and then on the web. Two to four searches are enough.
      Slides live on particulars: a few telling figures, a series or comparison that can be charted, one quotation.
      Compute figures from attached tables with tables_query, and trends and forecasts with tables_analyse.

      Write research/notes.md with six to twelve findings. Give each in the source's own words and numbers, followed by
      its mark; copy a series as a small table, with its marks and its source's address. Use nothing from memory.
      If you find no sources, say so in one line and stop.
  - key: storyline
    title: Plan the storyline
    role: strategist
    tier: cheap
    skills: [files.read, files.write]
    dependsOn: [research]
    outputKind: markdown
    instruction: |
      Plan the talk for {{inputs.audience}}. Its goal: {{inputs.goal}}. Read research/notes.md if there is one.

      Write research/storyline.md, in under 450 words: the message in one sentence, then one line a slide. Give each its
      title, its exhibit and its evidence, with its mark copied exactly. Plan as many slides as the brief asks, or else
      about ten.
      Where there is no evidence, plan reasoning, not statistics.
  - key: deck
    title: Write and build the slides
    role: designer
    tier: standard
    skills: [files.read, files.write, files.edit, sources.search, deck.build, deck.look]
    dependsOn: [research, storyline]
    outputKind: pptx
    instruction: |
      Write deck.md from research/storyline.md and, if there is one, research/notes.md, then build the final deck.
      It is for {{inputs.audience}}. Its goal: {{inputs.goal}}.
    contract:
      kind: deck
      path: deck.pptx
      slides: { min: 5, max: 20 }
