id: data-report
name: Data report
description: A report with charts from your spreadsheets and documents, in which every figure is traced to its origin. Attach the files.
inputs:
  type: object
  properties:
    audience:
      type: string
      title: Audience
      description: Who will read it, and what they have to decide.
      default: a manager who has ten minutes and a decision to make
steps:
  - key: analyse
    title: Compute the figures
    role: analyst
    tier: standard
    skills:
      [tables.list, tables.query, tables.analyse, sources.list, sources.search, sources.read, files.write, files.append]
    outputKind: markdown
    instruction: |
      List the tables, and look at what one row is, which period they cover and what is missing. Then answer the brief
      with queries: the totals, how they changed, which groups drive the change, and the exceptions. Compute every
      share and growth rate, rounded and scaled as the report will show it, and shape some results for charts. Medians,
      trends and forecasts take an analysis, with each number that you choose declared as an assumption.

      Write research/figures.md, a section a finding. Copy each result table exactly, with its column letters, marks,
      units, assumptions and query: address. End with what the data cannot tell.
      If there are no tables, say so in one line and stop.
  - key: read
    title: Read the documents
    role: researcher
    tier: cheap
    skills: [sources.list, sources.search, sources.read, files.write, files.append]
    outputKind: markdown
    instruction: |
      Read the attachments that are not spreadsheets for what bears on the brief: causes, targets, risks and plans.
      Write research/context.md. Give each point in the source's own words and numbers, followed by the mark that
      its sentence has there. If there are no such documents, say so in one line and stop.
  - key: write
    title: Write the report
    role: writer
    tier: standard
    skills:
      - files.read
      - files.write
      - files.edit
      - sources.search
      - sources.read
      - tables.list
      - tables.query
      - tables.analyse
      - document.outline
      - document.write_section
      - document.read_section
    dependsOn: [analyse, read]
    outputKind: markdown
    instruction: |
      Write report.md from the notes under research/, for {{inputs.audience}}.
      After the title, open with a summary that answers the brief by itself. Give each finding a section whose heading
      states it, with a chart or a table where that shows it better than words: two to four in all, each with its source.
      Close with what you recommend and what the data leaves open.

      Cite every figure. If you need one that the notes lack, run a query; never work it out in your head. Name a cause
      only where a document gives it.
    contract:
      kind: document
      path: report.md
      length: { min: 500, max: 1500 }
      headings: { min: 3 }
      sources: { min: 1 }
      exports: [docx]
