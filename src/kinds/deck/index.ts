import { extensionOf } from "../../core/paths.ts";
import { sourceNotes } from "../../evidence/citations/notes.ts";
import type { Kind } from "../kind.ts";
import { ACCEPTANCE_RECORD, presentDecks, recordDecision } from "./acceptance.ts";
import { accounting } from "./accounting.ts";
import { auditing } from "./auditing.ts";
import { readBrief } from "./brief.ts";
import { BUILD_RECORDS, TEMPLATE_RECORDS } from "./builds.ts";
import { delivering } from "./delivering.ts";
import { deriving } from "./deriving.ts";
import { deckSkills } from "./make/skills.ts";
import { planning } from "./planning.ts";
import { guidanceAhead, guidanceFor } from "./prompts.ts";
import { type DeckContract, DeckContractSchema } from "./spec/contract.ts";
import { deckSpec } from "./spec/index.ts";

/** The old formats are here so that they are refused with the reason. */
const EXTENSIONS = ["pptx", "pptm", "ppsx", "ppt", "pps", "pot"];

// The code that reads and writes slides is loaded when a deck first needs it.
export const deckKind: Kind<DeckContract> = {
  ...deckSpec,
  schema: DeckContractSchema,
  ...planning,
  ...accounting,
  skills: deckSkills,
  skillsNeeded: () => ["files.read", "files.write", "files.edit", "deck.build"],
  guidanceAhead,
  guidance: guidanceFor,
  ...deriving,
  ...auditing,
  ...delivering,
  check: async (context) => (await import("./checks/index.ts")).checkDeck(context),
  review: async (context) => (await import("./review/vision.ts")).reviewDeck(context),
  reviewClaims: async (context) => (await import("./review/claims.ts")).reviewDeckClaims(context),
  decided: recordDecision,
  present: presentDecks,
  evidence: [ACCEPTANCE_RECORD, BUILD_RECORDS, TEMPLATE_RECORDS],
  notes: sourceNotes,
  targets: ["a .pptx file"],
  async checkTarget(target, { contract = { kind: "deck" }, ...tools }) {
    if (/^https?:/i.test(target) || !EXTENSIONS.includes(extensionOf(target))) return null;
    const stated = readBrief(tools.brief, { kind: "deck" });
    return (await import("./checks/index.ts")).checkDeckFile(target, { ...stated, ...contract }, tools);
  },
};
