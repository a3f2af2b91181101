import { componentsIn } from "../../../core/markdown/component-blocks.ts";
import { plural } from "../../../core/words.ts";
import { defineCheck } from "../../../evidence/check.ts";
import { drawnOn, paperInWord } from "../../../formats/export/components.ts";
import { designOf } from "../../../formats/export/design.ts";
import { lineOf } from "../../../formats/markdown.ts";
import type { Subject } from "./subject.ts";

export const components = defineCheck<Subject>({
  id: "document.components",
  claim: "Every component can be drawn, and fits a page",
  applies: ({ tree }) => componentsIn(tree.children).length > 0,
  async inspect({ path, tree }) {
    const blocks = componentsIn(tree.children);
    // A drawing that fits does so in either direction.
    const paper = paperInWord({ paper: "a4", design: designOf(), language: "en" });
    const outcomes = await Promise.all(
      blocks.map(async (block) => [lineOf(block), await drawnOn(paper, block)] as const),
    );
    const findings = outcomes.flatMap(([line, drawn]) =>
      "parts" in drawn ? [] : { at: { path, line }, problem: `Line ${line}: ${drawn.problem}`, fix: drawn.fix },
    );
    return { findings, measured: plural(blocks.length, "component") };
  },
});
