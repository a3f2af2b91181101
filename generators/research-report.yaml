id: research-report
name: Research report
description: A report that answers a question from sources, with every figure and quotation traced to its place.
inputs:
  type: object
  properties:
    audience:
      type: string
      title: Audience
      description: Who will read it, and what they have to decide.
      default: an informed reader who has a decision to make
steps:
  - key: research
    title: Gather the evidence
    role: researcher
    tier: cheap
    skills: &research
      - web.research
      - web.search
      - web.fetch
      - sources.list
      - sources.search
      - sources.read
      - tables.list
      - tables.query
      - tables.analyse
      - files.read
      - files.write
      - files.append
    outputKind: markdown
    instruction: |
      Break the brief into the three to six questions that a report must answer, and research each, in any attachments
      first and then on the web. Prefer primary and recent sources. Compute whatever comes from tables with the tools.

      Write research/notes.md, a section a question. Give each finding in the source's own words and numbers, with who
      found it and when, followed by the mark that the source shows after that sentence. Use nothing from memory.
      End with the questions that stayed open. If you find no sources, say so in one line and stop.
  - key: challenge
    title: Look for gaps and counter-evidence
    role: researcher
    tier: cheap
    skills: *research
    dependsOn: [research]
    outputKind: markdown
    instruction: |
      Read research/notes.md if there is one. Research what it left open, and look for evidence against its main
      findings: newer figures, other methods, critics. Write what is new to research/counter-evidence.md in the same
      form, each finding with its mark. If you find nothing, say so in one line and stop.
  - key: outline
    title: Weigh the evidence and outline the report
    role: analyst
    tier: standard
    skills: [files.read, files.write, sources.search]
    dependsOn: [research, challenge]
    outputKind: markdown
    instruction: |
      Read the notes under research/ and decide what the evidence shows, for {{inputs.audience}}.

      Write research/outline.md: the answer to the brief in three sentences, then the sections. For each give a heading
      that states its finding, the evidence (with its marks, copied exactly) and its share of the length. Say where
      sources disagree and which deserves more weight, and where a table or chart would say it better than prose.
  - key: draft
    title: Write the report
    role: writer
    tier: cheap
    skills: &writing
      - files.read
      - files.write
      - files.edit
      - sources.search
      - sources.read
      - document.outline
      - document.write_section
      - document.read_section
    dependsOn: [research, challenge, outline]
    outputKind: markdown
    instruction: |
      Write report.md from research/outline.md and the notes beside it, for {{inputs.audience}}.
      After the title, open with a summary that answers the brief by itself. Then give the findings, what the evidence
      leaves uncertain, and what you recommend. Cite every fact by its mark, and keep your own judgement apart
      from what sources say. If there were no sources, say in the summary that the report rests on general knowledge.
    contract: &report
      kind: document
      path: report.md
      length: { min: 800, max: 2800 }
      headings: { min: 3 }
      sources: { min: 3, whenFound: true }
  - key: polish
    title: Edit the report
    role: editor
    tier: cheap
    skills: *writing
    dependsOn: [draft]
    outputKind: markdown
    instruction: |
      Edit report.md in place. Make sure that it answers every part of the brief, that the summary says what the body
      shows, and that one thing has one name throughout. Cut repetition between sections. Look up any claim that seems
      stronger than its source, and soften or remove it. Keep the citations and the length.
      Work section by section, changing only what needs it; do not write the file anew.
    contract: *report
