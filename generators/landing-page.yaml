id: landing-page
name: Landing page
description: One page that presents a product or an event and leads to one action.
inputs:
  type: object
  properties:
    action:
      type: string
      title: Main action
      description: What a visitor should do, such as joining a waiting list.
    style:
      type: string
      title: Look and feel
      description: Colours, mood, or a product whose look you like.
steps:
  - key: design
    title: Design the page and write its copy
    role: designer
    tier: standard
    skills: [files.read, files.write]
    outputKind: markdown
    instruction: |
      Write DESIGN.md, in under 700 words, for the engineer who builds this landing page next. Decide; offer no options.
      - Who visits, and the one action that the page leads to. The user's wish, if any: {{inputs.action}}
      - Five to seven sections in order, each with its final copy and a layout that differs from its neighbours'. Open
        with a headline of under ten words that says what the visitor gets, the action, and a picture of the product.
      - Use only the brief's facts. Invent no testimonials, customers, prices or statistics.
      - The look: five colours in hex (page, surface, ink, accent, on-accent) with text contrast of at least 4.5:1; sans
        or serif headings; one visual idea that belongs to this subject. Colours that the user names are used exactly.
      - What changes on a phone.

      There are no photographs, web fonts or outside services: pictures are icons and inline SVG. Write no code.

      The look that the user wants, if any: {{inputs.style}}
      The brief: {{brief}}
  - key: build
    title: Build the page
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
    outputKind: react-app
    instruction: |
      Build the landing page from the react starter, with the copy and look in DESIGN.md. Where that differs from the
      brief or the scenarios, they win. Use AppShell with fullWidth, and links that lead to sections. Give the opening a
      large headline and a picture of the product drawn in HTML or SVG, and give each section room (py-16 sm:py-24).
      The page has no server: a form validates, confirms, and hands its entry to one function in its own file, which keeps
      it in the browser. Say in the README and in your answer that this function must be connected to a real service.

      The brief: {{brief}}
    contract:
      kind: app
      scenarios: auto
