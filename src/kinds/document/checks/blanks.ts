import { plural } from "../../../core/words.ts";
import { defineCheck } from "../../../evidence/check.ts";
import { foundAt, placeIn } from "../../../evidence/content/subject.ts";
import { contentOf } from "./read-content.ts";
import type { Subject } from "./subject.ts";

/** Links and footnotes have lost their brackets by now. */
const BRACKETED = /\[([^[\]\n]{1,200})\]|[【［]([^【】［］\n]{1,200})[】］]|\{\{([^{}\n]{1,200})\}\}/g;
/** A note's mark, a reference's number, a box to tick, an editor's remark or omission, an alert. */
const NO_BLANK = /^(?:\^.*|[\d\s,–-]*|x|sic|\.{3}|…|![a-z]+)$/i;

export const blanks = defineCheck<Subject>({
  id: "document.blanks",
  claim: ({ contract }) => `It has at least ${plural(contract.placeholders?.min ?? 0, "blank")} to fill in`,
  applies: ({ contract }) => Boolean(contract.placeholders?.min),
  inspect(subject) {
    const { path, contract } = subject;
    const min = contract.placeholders?.min ?? 0;
    const found = contentOf(subject)
      .shown.filter(({ isCode }) => !isCode)
      .flatMap((passage) =>
        passage.text.split("\n").flatMap((text, line) => blanksIn(text).map(() => ({ at: placeIn(passage, line) }))),
      );
    const measured = plural(found.length, "blank");
    const problem = `${path} has ${measured} to fill in; the contract asks for at least ${min}.`;
    const fix = "Name what the user must supply in square brackets, such as [Client's name].";
    return { findings: found.length < min ? [{ at: { path }, problem, fix }] : [], measured, found: foundAt(found) };
  },
});

function blanksIn(text: string): string[] {
  return [...text.matchAll(BRACKETED)].map((match) => match.slice(1).join("")).filter((name) => !NO_BLANK.test(name));
}
