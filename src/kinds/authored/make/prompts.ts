import type { LibraryKind } from "../../../core/library.ts";

export const PLANNING = `Only when asked to add to this studio's own library: contract {"kind":"authored","what":"agent"|"generator"|"skill"}, which brings its skills.`;

export const BUNDLE_IS_INERT = "No agent can use it until the user has read and approved it in the Library.";

export const OPENING =
  "Call library_list first: it gives the ids that are taken, and the roles and skills that exist. Only what a library_create tool has saved counts. To change it, call that tool again and leave its copy in the project alone.";

export const GUIDANCE: Record<LibraryKind, string> = {
  generator: `A generator is a plan that is run again and again on new briefs, so write it for the kind of work and not for one subject. Ask in the form only for what a brief would not say. Use few steps, and give the last one a contract. Pass this shape to library_create_generator:

id: release-note
name: Release note
description: One sentence for whoever chooses it.
inputs:
  type: object
  required: [product]
  properties:
    product: { type: string, title: Product }
steps:
  - key: draft
    title: Draft the note on {{inputs.product}}
    role: writer
    tier: cheap
    skills: [files.read, files.write, files.edit]
    dependsOn: []
    instruction: |
      Write note.md about {{inputs.product}}. Say how to do it well.
    contract: { kind: document, path: note.md, length: { min: 300, max: 400 }, headings: [What changed] }

Tiers are cheap, standard and strong. A step gets only the skills that it lists. For a deck or an app, follow the generator slide-deck or web-app, which library_read shows.`,
  agent: `An agent's instructions are added to every task that it takes. Write them to the agent: its standards, its method, what it never does. Its description tells the planner, in one sentence, which tasks suit it. Give it the nearest existing role, and only the skills that it always needs.`,
  skill: `Agents see only a bundle's name and description until they open it, so the description says what it does and when to use it. Keep the instructions short and in steps. Put long material under references/ and programs under scripts/, and name each in the instructions. A script (.mjs, .py or .sh) runs in the project's folder with arguments, no network and no packages. ${BUNDLE_IS_INERT}`,
};
