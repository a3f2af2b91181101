id: financial-model
name: Financial model
description: An Excel model with live formulas, in which every input names its source and every result is recomputed.
inputs:
  type: object
  properties:
    horizon:
      type: string
      title: Horizon
      description: How far it looks ahead, and in what steps.
      default: the one that the brief implies, or else three years by month, summed up by year
    question:
      type: string
      title: Question
      description: What its reader has to decide.
      default: the one that the brief implies
steps:
  - key: research
    title: Gather the inputs
    role: researcher
    tier: cheap
    skills:
      - web.research
      - web.search
      - web.fetch
      - sources.list
      - sources.search
      - sources.read
      - tables.list
      - tables.query
      - files.write
    outputKind: markdown
    instruction: |
      Find the figures that a financial model of this needs and the brief does not give: volumes, prices, costs, tax
      rates and opening balances. Look in any attachments first, and sum their tables up with tables_query. Then two to
      four searches are enough.

      Write research/inputs.md, one figure a line, in the source's own words and numbers, with its unit, its period and
      its mark. Use nothing from memory. If you find no sources, say so in one line and stop.
  - key: model
    title: Build the model
    role: analyst
    tier: standard
    skills: [files.read, files.write, files.edit, sources.search, workbook.build, workbook.dispute]
    dependsOn: [research]
    outputKind: xlsx
    instruction: |
      Write model.md from the brief and, if there is one, research/inputs.md, then build it.
      Its horizon: {{inputs.horizon}}. The question that it answers: {{inputs.question}}.

      Open with a summary that answers that question, with a chart or two. Build revenue from its drivers, such as
      volume and price, and carry it through costs and profit to cash. Add tax, investment, financing, a balance sheet
      and cases where the brief or the question calls for them. Close with checks that tie the sheets together.
    contract:
      kind: workbook
      path: model.xlsx
      charts: { min: 1 }
      scenarios: auto
