import { HandoverError, joinAdvice } from "../../core/errors.ts";
import { generalAvoid, generalTerms } from "../../core/terms.ts";
import { withFiguresTraced } from "../content-clauses.ts";
import type { Planning, PreflightContext } from "../planning.ts";
import { asksForDeck, readBrief } from "./brief.ts";
import { NO_VISION_MODEL, PLANNING } from "./prompts.ts";
import type { DeckContract } from "./spec/contract.ts";

export const planning: Planning<DeckContract> = {
  planning: PLANNING,
  askedFor: ({ brief, template }) => (template || asksForDeck(brief) ? { kind: "deck" } : null),
  impliedBy: ({ outputKind }) => (outputKind === "pptx" ? { kind: "deck" } : null),
  usersClauses: ["visionReview", "figures"],
  underSources: withFiguresTraced,
  readBrief,
  readRequest: ({ visionReview }, contract) => (visionReview === undefined ? contract : { ...contract, visionReview }),
  preflight,
  generalise: ({ terms, avoid, ...contract }, general) => ({
    ...contract,
    terms: generalTerms(terms, general),
    avoid: generalAvoid(avoid, general),
  }),
};

async function preflight({ contract, settings, host }: PreflightContext<DeckContract>): Promise<void> {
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
