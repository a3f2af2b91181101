import { plural } from "../../../core/words.ts";
import { defineCheck } from "../../../evidence/check.ts";
import type { Package } from "../../../formats/ooxml/package.ts";
import { deckPackageFaults } from "../../../formats/pptx/package-faults.ts";

export const validPackage = defineCheck<{ path: string; deck: Package }>({
  id: "deck.package",
  claim: "The file is a sound PowerPoint package",
  inspect: ({ path, deck }) => ({
    findings: deckPackageFaults(deck).map((problem) => ({
      at: { path },
      problem,
      fix: "Build the deck again, or open it in PowerPoint and save a new copy.",
    })),
    measured: plural(deck.parts().length, "part"),
  }),
});
