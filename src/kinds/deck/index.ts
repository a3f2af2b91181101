import { HandoverError, joinAdvice } from "../../core/errors.ts";
import { extensionOf } from "../../core/paths.ts";
import { CITATION_RECORDS } from "../../evidence/citations/index.ts";
import type { Kind, PreflightContext } from "../kind.ts";
import { ACCEPTANCE_RECORD, presentDecks, recordDecision } from "./acceptance.ts";
import { asksForDeck, readSlideCount } from "./brief.ts";
import { BUILD_RECORDS, TEMPLATE_RECORDS } from "./builds.ts";
import { delivering } from "./delivering.ts";
import { deriving } from "./deriving.ts";
import { deckSkills } from "./make/skills.ts";
import { guidanceFor, NO_VISION_MODEL, PLANNING } from "./prompts.ts";
import type { DeckContract } from "./spec/contract.ts";

/** The old formats are here so that they are refused with the reason. */
const EXTENSIONS = ["pptx", "pptm", "ppsx", "ppt", "pps", "pot"];

// The code that reads and writes slides is loaded when a deck first needs it.
export const deckKind: Kind<DeckContract> = {
  id: "deck",
  skills: deckSkills,
  planning: PLANNING,
  askedFor: asksForDeck,
  skillsNeeded: () => ["files.read", "files.write", "files.edit", "deck.build"],
  readBrief(words, contract) {
    const slides = readSlideCount(words);
    return slides ? { ...contract, slides } : contract;
  },
  preflight,
  guidance: guidanceFor,
  ...deriving,
  ...delivering,
  check: async (context) => (await import("./checks/index.ts")).checkDeck(context),
  review: async (context) => (await import("./review/vision.ts")).reviewDeck(context),
  decided: recordDecision,
  present: presentDecks,
  evidence: [ACCEPTANCE_RECORD, BUILD_RECORDS, TEMPLATE_RECORDS, CITATION_RECORDS],
  async checkTarget(target, { contract = { kind: "deck" }, ...tools }) {
    if (/^https?:/i.test(target) || !EXTENSIONS.includes(extensionOf(target))) return null;
    const slides = contract.slides ?? readSlideCount(tools.brief) ?? undefined;
    return (await import("./checks/index.ts")).checkDeckFile(target, { ...contract, slides }, tools);
  },
};

async function preflight({ contract, settings, host, template }: PreflightContext<DeckContract>): Promise<void> {
  if (template) await (await import("./template.ts")).validateTemplate(template);
  const office = await host.office.probe();
  const lacksVision = contract.visionReview !== false && !settings.models.vision;
  if (office.available && !lacksVision) return;
  const noOffice = !office.available && {
    problem: `A deck is accepted only once its slides have been rendered. ${office.problem}`,
    ...joinAdvice(office, {
      fix: "Without it, `handover convert deck.md --to pptx` still makes a deck, unchecked.",
      fixOnPage: "Documents and apps do not need it.",
    }),
  };
  const lacks = [noOffice, lacksVision && NO_VISION_MODEL].filter((lack) => lack !== false);
  throw new HandoverError({
    code: noOffice ? "no-office" : "no-vision-model",
    kind: "setup",
    problem: lacks.map(({ problem }) => problem).join(" "),
    ...joinAdvice(...lacks),
  });
}
