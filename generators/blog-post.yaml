id: blog-post
name: Blog post
description: A post with one clear argument, researched, outlined, drafted and edited.
inputs:
  type: object
  properties:
    audience:
      type: string
      title: Audience
      description: Who will read it, and what they already know.
      default: the readers that the brief implies
    tone:
      type: string
      title: Tone
      default: direct and conversational, unless the brief asks for another
steps:
  - key: research
    title: Research the subject
    role: researcher
    tier: cheap
    skills: [web.research, web.search, web.fetch, sources.list, sources.search, sources.read, files.write]
    outputKind: markdown
    instruction: |
      Find the evidence for a blog post, in any attachments first and then on the web. Two to four searches are enough.
      Look for what a well-read person would not already know: figures, named cases, and the strongest objection.

      Write research/notes.md with six to twelve findings. Give each in the source's own words and numbers, with who
      found it and when, followed by the mark that the source shows after that sentence. Use nothing from memory.
      If you find no sources, say so in one line and stop.
  - key: outline
    title: Outline the argument
    role: strategist
    tier: cheap
    skills: [files.read, files.write]
    dependsOn: [research]
    outputKind: markdown
    instruction: |
      Plan the post for {{inputs.audience}}. Read research/notes.md if there is one.

      Write research/outline.md, in under 400 words: a title that makes a claim, the argument in one sentence, a concrete
      way to open, and three to six sections. For each section give its point, the evidence or example that carries it
      (with its mark, copied exactly) and its share of the length. Make room for the strongest objection, and end with
      what the reader should do. Where there is no evidence, plan reasoning, not statistics.
  - key: draft
    title: Write the post
    role: writer
    tier: cheap
    skills: &writing
      - files.read
      - files.write
      - files.edit
      - sources.search
      - document.outline
      - document.write_section
      - document.read_section
    dependsOn: [research, outline]
    outputKind: markdown
    instruction: |
      Write post.md from research/outline.md and, if there is one, research/notes.md.
      It is for {{inputs.audience}}. The tone: {{inputs.tone}}.
      Start with the title as a "# " heading. Cite with links inside the sentences, as blogs do: a mark can be a
      link's address, as in [rose by 12%](kqfbt12).
    contract: &post
      kind: document
      path: post.md
      length: { min: 300, max: 1900 }
  - key: polish
    title: Edit the post
    role: editor
    tier: cheap
    skills: *writing
    dependsOn: [draft]
    outputKind: markdown
    instruction: |
      Read post.md as a sceptical member of its audience would, then edit it in place. Does it do all that the brief
      asks? Does the first paragraph earn the second? Cut repetition and stock phrases, replace the general with the
      particular, and remove any fact that has no source and is not common knowledge. Keep the writer's voice, the
      citations and the length. Work section by section and leave alone what already works; do not write the file anew.
    contract: *post
