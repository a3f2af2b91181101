import type { CheckResult } from "../core/check.ts";
import { truncate } from "../core/words.ts";
import { bullets } from "./prompts.ts";

export const MAX_FINDINGS_A_CHECK = 12;

const BASIS_IN_WORDS = {
  fact: "",
  opinion: " (a reviewer's opinion)",
  hint: " (guesses by code: judge each, and leave what is meant to be so)",
};

/** Failed checks as a model is told of them. */
export function findingsInWords(checks: CheckResult[]): string {
  const lines = ({ findings }: CheckResult) =>
    findings.map(({ at, problem, fix, detail }) => {
      const place = at?.line ? `${at.path ?? ""}, line ${at.line}: ` : at?.slide ? `Slide ${at.slide}: ` : "";
      return `${problem.startsWith(place) ? "" : place}${problem} ${fix}${detail ? `\n${truncate(detail, 4000)}` : ""}`;
    });
  const title = ({ id, basis }: CheckResult) => `${id}${BASIS_IN_WORDS[basis]}`;
  return checks.map((check) => `${title(check)}:\n${bullets(lines(check), MAX_FINDINGS_A_CHECK)}`).join("\n\n");
}
