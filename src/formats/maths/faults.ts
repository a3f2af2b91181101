import type { Root } from "mdast";
import { visit } from "unist-util-visit";
import type { Finding } from "../../core/check.ts";
import type { Maths } from "../../core/markdown/maths.ts";
import { parseLine } from "../../core/markdown/parse.ts";
import type { Equation } from "../../core/marks.ts";
import { causeOf, mathmlOf } from "../../core/mathml.ts";
import { truncate } from "../../core/words.ts";
import { frontMatterOf, lineOf } from "../markdown.ts";
import { officeFaultOf } from "./omml.ts";

export const MATHS_IS_SET = "Every equation can be typeset";

/** Those of the title and subtitle count as in line 1. */
export function mathsIn(tree: Root): Maths[] {
  const { title, subtitle } = frontMatterOf(tree).values;
  const fields = [title, subtitle].flatMap((field) => (typeof field === "string" ? parseLine(field) : []));
  const found: Maths[] = [];
  visit({ ...tree, children: [...fields, ...tree.children] }, "maths", (node) => void found.push(node));
  return found;
}

/** The equations that stay as they were written. Office sets a little less than a browser does. */
export function mathsFaults(path: string, tree: Root, where: "office" | "browser"): Finding[] {
  return mathsIn(tree).flatMap((node) => {
    const cause = where === "office" ? officeFaultOf(node) : browserFaultOf(node);
    if (!cause) return [];
    const [line, quoted] = [lineOf(node), truncate(node.value.replace(/\s+/g, " "), 60)];
    return {
      at: { path, line },
      problem: `The equation ${quoted} in line ${line} cannot be typeset, and is shown as it was written: ${cause}.`,
      fix: "Correct its TeX, or write \\$ for a dollar sign that opens no equation.",
    };
  });
}

/** The same, for an export that is made all the same. */
export function mathsNotes(...where: Parameters<typeof mathsFaults>): string[] {
  return mathsFaults(...where).map(({ problem, fix }) => `${problem} ${fix}`);
}

function browserFaultOf(equation: Equation): string | undefined {
  try {
    mathmlOf(equation);
    return undefined;
  } catch (error) {
    return causeOf(error);
  }
}
