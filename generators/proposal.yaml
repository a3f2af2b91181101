id: proposal
name: Proposal
description: A proposal to send to a client, as a Word file. Attach their request, your notes or your price list.
inputs:
  type: object
  properties:
    client:
      type: string
      title: Client
      description: Who it is for.
      default: the client named in the brief
    terms:
      type: string
      title: Price and dates
      description: What you will charge and when you will deliver, if you have decided.
      default: only those that the brief or the attachments give
steps:
  - key: needs
    title: Work out what the client needs
    role: strategist
    tier: standard
    skills: [sources.list, sources.search, sources.read, tables.list, tables.query, tables.analyse, files.write]
    outputKind: markdown
    instruction: |
      Read the brief and any attachments, for a proposal to {{inputs.client}}.

      Write research/needs.md: the client's problem in their own words, every requirement and deadline, how they will
      choose, and what the sender can offer for each. Follow each fact from an attachment with the mark that it
      has there. End with what the sender has not told you.
  - key: draft
    title: Write the proposal
    role: writer
    tier: standard
    skills: &writing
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
    dependsOn: [needs]
    outputKind: markdown
    instruction: |
      Write proposal.md from research/needs.md, addressed to {{inputs.client}}.
      Open with a summary that says what they get and why it matters to them. Then give their situation, the approach,
      what is delivered and what is not, a table of phases, the price, the risks with their remedies, and the next step.

      Prices and dates: {{inputs.terms}}. Invent none, and no past clients, staff, awards or results. Where one is
      missing, say in a full sentence when it will be agreed; leave no blank to fill in. Cite what the client's own
      documents say, and never name the sender's private notes.
    contract:
      kind: document
      path: proposal.md
      length: { min: 700, max: 1600 }
      headings: { min: 5 }
  - key: polish
    title: Edit the proposal
    role: editor
    tier: cheap
    skills: *writing
    dependsOn: [needs, draft]
    outputKind: markdown
    instruction: |
      Edit proposal.md in place, reading it as the client would. Make sure that it answers every requirement in
      research/needs.md, that prices and dates agree throughout, and that it promises nothing that the brief does not.
      Replace praise with specifics. Keep the citations and the length.
      Work section by section, changing only what needs it; do not write the file anew.
    contract:
      kind: document
      path: proposal.md
      length: { min: 700, max: 1600 }
      headings: { min: 5 }
      exports: [docx]
