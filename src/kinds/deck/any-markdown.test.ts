import fc from "fast-check";
import { expect, test } from "vitest";
import { contextWith, testSettings } from "../../../test/support/contexts.ts";
import { build, chartOf, saved, withCover } from "../../../test/support/decks.ts";
import { THEMES } from "../../core/themes.ts";
import { readSlides } from "../../formats/pptx/slide-text.ts";
import { deckKind } from "./index.ts";

const word = fc.constantFrom("ferry", "a", "internationalisation", "R&D", "42%", "WWW", "naïve", "well-known", "1,200");
const words = (maxLength) =>
  fc.array(word, { minLength: 1, maxLength, size: "max" }).map((list) => `x ${list.join(" ")}`);
const several = (item, minLength, maxLength, joint) =>
  fc.array(item, { minLength, maxLength, size: "max" }).map((list) => list.join(joint));
const list = several(
  words(20).map((text) => `- ${text}`),
  1,
  8,
  "\n",
);
const block = fc.oneof(
  list,
  words(50),
  words(25).map((text) => `> ${text}\n> — Someone`),
  several(
    words(8).map((text) => `- **42%** ${text}`),
    1,
    4,
    "\n",
  ),
  several(
    fc.tuple(words(3), words(14)).map(([head, text]) => `### ${head}\n\n${text}`),
    2,
    5,
    "\n\n",
  ),
  several(several(words(6), 3, 3, " | "), 1, 9, "\n").map((rows) => `A | B | C\n--|--|--\n${rows}`),
  fc.constant(chartOf("type: column")),
);
const slide = fc.tuple(words(9), several(block, 1, 2, "\n\n")).map(([title, body]) => `## ${title}\n\n${body}`);

test("any mix of content loses no word, and what the builder says fits passes the checks", async () => {
  const context = await contextWith({}, { settings: testSettings({ sofficePath: "/nowhere/soffice" }) });
  const ferries = (text) => text.match(/ferry/g)?.length ?? 0;

  await fc.assert(
    fc.asyncProperty(several(slide, 3, 3, "\n\n"), fc.constantFrom(...THEMES), async (slides, theme) => {
      const { bytes, problems } = await build(withCover(slides), { template: theme.id });
      const shown = readSlides(bytes, "deck.pptx").map(({ text }) => text.replaceAll("Harbour ferry plan", ""));
      const checks = await deckKind.checkTarget(saved(bytes, "deck.pptx"), context);
      const reported = problems.map(({ at }) => at.slide);
      const findings = checks.flatMap((check) => (check.required ? check.findings : []));

      expect(ferries(shown.join())).toBeGreaterThanOrEqual(ferries(slides));
      expect(findings.filter(({ at }) => !reported.includes(at.slide))).toEqual([]);
    }),
    { seed: 5, numRuns: 15 },
  );
});
