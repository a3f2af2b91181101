import { BookOpen, ClipboardList, type LucideIcon, UserRound } from "lucide-react";
import { type LibraryFile, type LibraryKind, SKILL_FILE } from "../../core/library.ts";

type Shelf = { title: string; note: string; icon: LucideIcon; empty: string; starter: LibraryFile };

const GENERATOR = `id: release-note
name: Release note
description: A short announcement of a release.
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
    instruction: Write note.md, announcing the new release of {{inputs.product}}.
    contract:
      kind: document
      path: note.md
      length: { min: 300, max: 400 }
`;

const AGENT = `id: house-editor
name: House editor
role: editor
# With true, it takes every task of its role. Otherwise the planner chooses it by its description.
default: false
description: Edits customer-facing text to our house style.
instructions: |
  Use British spelling, and no exclamation marks.
skills: [files.read, files.edit]
`;

const BUNDLE = `---
name: meeting-notes
description: How we write up a meeting. Use it for minutes and summaries of calls.
---

Open with the decisions. Then list each action with its owner and date.
`;

export const SHELVES: Record<LibraryKind, Shelf> = {
  generator: {
    title: "Generators",
    note: "Plans with a form, offered on Home",
    icon: ClipboardList,
    empty: "Choose “Save as generator” in the menu of a project that went well.",
    starter: { path: "generator.yaml", content: GENERATOR },
  },
  agent: {
    title: "Agents",
    note: "Your own specialists, to whom plans give tasks",
    icon: UserRound,
    empty: "None yet. Write one, or ask for one in a brief: “Create an agent that edits to our house style.”",
    starter: { path: "agent.yaml", content: AGENT },
  },
  skill: {
    title: "Skill bundles",
    note: "Know-how and scripts, used only once you have approved them",
    icon: BookOpen,
    empty:
      "None yet. Write one, ask for one in a brief, or put a folder with a SKILL.md into skills/ in the data folder.",
    starter: { path: SKILL_FILE, content: BUNDLE },
  },
};
