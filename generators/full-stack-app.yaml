id: full-stack-app
name: Full-stack app
description: A web app with its own API and stored data, ready to deploy.
inputs:
  type: object
  properties:
    style:
      type: string
      title: Look and feel
      description: Colours, mood, or a product whose look you like.
steps:
  - key: design
    title: Design the app and its API
    role: designer
    tier: standard
    skills: [files.read, files.write]
    outputKind: markdown
    instruction: |
      Write DESIGN.md, in under 650 words, for the engineer who builds this app next. Decide; offer no options.
      - Its name, who uses it for what, and what each kind of user may do. Add accounts only if the brief needs them.
      - Its pages, as few as will do, with what is on each from top to bottom.
      - Each feature of the brief: its controls, its result, and what shows when it is empty or goes wrong.
      - Its collections with their fields and rules, the rows that a new installation starts with, and its /api routes.
      - The look: five colours in hex (page, surface, ink, accent, on-accent) with text contrast of at least 4.5:1; sans
        or serif headings; one visual idea that belongs to this subject. Colours that the user names are used exactly.
      - What changes on a phone.

      There are no photographs, web fonts or outside services: pictures are icons and inline SVG. Write no code.

      The look that the user wants, if any: {{inputs.style}}
      The brief: {{brief}}
  - key: build
    title: Build the app and its API
    role: engineer
    tier: strong
    dependsOn: [design]
    skills:
      - app.scaffold
      - app.build
      - app.test
      - app.play
      - app.look
      - app.install
      - app.dispute
      - files.read
      - files.write
      - files.edit
      - files.list
      - files.search
      - files.delete
      - shell.run
    outputKind: fullstack-app
    instruction: |
      Build the app that the brief asks for, from the fullstack starter, following DESIGN.md. Where the two differ, the
      brief and the scenarios win. Keep its data behind the API, validate it there, and test that it survives a restart.

      The brief: {{brief}}
    contract:
      kind: app
      scenarios: auto
