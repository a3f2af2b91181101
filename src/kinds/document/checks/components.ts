import { componentsIn } from "../../../core/markdown/component-blocks.ts";
import { plural } from "../../../core/words.ts";
import { defineCheck } from "../../../evidence/check.ts";
import { drawnOn, paperInWord } from "../../../formats/export/components.ts";
import { manuscriptOf } from "../../../formats/export/manuscript.ts";
import { lineOf } from "../../../formats/markdown.ts";
import type { Subject } from "./subject.ts";

export const components = defineCheck<Subject>({
  id: "document.components",
  claim: "Every component can be drawn, and fits a page",
  applies: ({ tree }) => componentsIn(tree.children).length > 0,
  async inspect({ path, tree }) {
    // As in an export, where citations and formulas take only the room of their marks.
    const definitions = tree.children.filter(({ type }) => type === "definition" || type === "footnoteDefinition");
    const children = structuredClone([...componentsIn(tree.children), ...definitions]);
    const manuscript = manuscriptOf({ type: "root", children }, [], {});
    const [blocks, paper] = [componentsIn(manuscript.blocks), paperInWord(manuscript)];
    const outcomes = await Promise.all(
      blocks.map(async (block) => [lineOf(block), await drawnOn(paper, block)] as const),
    );
    const findings = outcomes.flatMap(([line, drawn]) =>
      "parts" in drawn ? [] : { at: { path, line }, problem: `Line ${line}: ${drawn.problem}`, fix: drawn.fix },
    );
    return { findings, measured: plural(blocks.length, "component") };
  },
});
