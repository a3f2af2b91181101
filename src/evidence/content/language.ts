import type { CheckResult } from "../../core/check.ts";
import { languageName } from "../../core/clause-words.ts";
import { type Check, defineCheck } from "../check.ts";
import { judgeLanguage, soleLanguageOf } from "./read-language.ts";
import type { ContentKind, ContentSubject } from "./subject.ts";

export function languageCheck<Subject extends ContentSubject>(kind: ContentKind<Subject>): Check<Subject> {
  return defineCheck({
    id: `${kind.id}.language`,
    claim: ({ contract: { language = "" } }) => `It is written in ${languageName(language)}`,
    applies: ({ contract }) => contract.language !== undefined,
    async inspect(subject) {
      const { path, contract } = subject;
      const { language = "" } = contract;
      const { prose, quotations } = kind.contentOf(subject);
      const judgement = await judgeLanguage(language, prose, quotations);
      if (judgement.is === "unknown") return { notRun: judgement.reason };
      const { measured } = judgement;
      if (judgement.is === "wanted") return { findings: [], measured };
      const wanted = languageName(language);
      const problem = `${path} is written in ${judgement.language}; the contract asks for ${wanted}.`;
      const fix = `Write all of it in ${wanted}. Names, quotations and the titles of sources may stay as they are.`;
      return { findings: [{ at: { path }, problem, fix }], measured };
    },
  });
}

/** Only a warning, since a brief may well ask for another language than its own. */
export function briefLanguageCheck<Subject extends ContentSubject & { brief: string }>(
  kind: ContentKind<Subject>,
): Check<Subject> {
  return defineCheck({
    id: `${kind.id}.language`,
    claim: "It is written in the language of the brief",
    required: false,
    applies: ({ contract, brief }) => contract.language === undefined && brief !== "",
    async inspect(subject) {
      const { path, brief } = subject;
      const asked = await soleLanguageOf(brief.split("\n"));
      const written = asked && (await soleLanguageOf(kind.contentOf(subject).prose, { otherThan: asked }));
      if (!asked || !written) return [];
      const [from, to] = [languageName(written), languageName(asked)];
      const fix = `Write it in ${to}, unless the brief asks for ${from}.`;
      return [{ at: { path }, problem: `${path} is written in ${from}, and the brief in ${to}.`, fix }];
    },
  });
}

/** A language that cannot be told blocks nothing. One that no clause names is listed only as a warning. */
export function settleLanguage(checks: CheckResult[]): CheckResult[] {
  return checks.flatMap((check) => {
    if (!check.id.endsWith(".language") || check.state === "failed") return check;
    return check.required ? { ...check, required: check.state === "passed" } : [];
  });
}
