import type { Auditing } from "../auditing.ts";
import { buildOf, decksAmong } from "./builds.ts";

export const auditing: Auditing = {
  markdownBehind: async (path, { files, records }) => (await buildOf(path, files, records))?.inputs[0]?.path ?? null,

  async placeFigures(ledger, context) {
    for (const deck of decksAmong(context.files.keys())) {
      if ((await auditing.markdownBehind?.(deck, context)) !== ledger.path) continue;
      return (await import("./place-figures.ts")).placeOnSlides(ledger, deck, context);
    }
    return null;
  },
};
