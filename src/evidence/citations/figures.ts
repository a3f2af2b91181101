import type { Finding } from "../../core/check.ts";
import { plural, truncate } from "../../core/words.ts";
import { agrees, type Figure } from "../../sources/figures/figure.ts";
import type { Statement } from "../../sources/statements.ts";
import { languageOf } from "../../sources/terms.ts";
import { defineCheck } from "../check.ts";
import type { Claim } from "./claims.ts";
import { type Derivation, derive, yields } from "./derivation.ts";
import { type Flagged, flag, recall, remember, repeats } from "./flagged.ts";
import { absentTextReason, type Cited, restsOnAbsentText, textsFor } from "./subject.ts";
import { figuresNear, isTranslated, type Support, supportFor } from "./support.ts";

type Judgement = Support & { claim: Claim; figure: Figure; derivations: Derivation[] };

export const figures = defineCheck<Cited>({
  id: "document.figures",
  claim: "Every cited figure stands in the passage that it is cited from",
  async inspect(cited) {
    const { path, records } = cited;
    const judgements = judge(cited);
    const [held, failed, uncited, unjudged]: [Judgement[], Judgement[], Judgement[], Claim[]] = [[], [], [], []];
    for (const judgement of judgements) {
      const { holds, claim, derivations } = judgement;
      if (holds) held.push(judgement);
      else if (restsOnAbsentText(claim, cited)) unjudged.push(claim);
      else (claim.addresses.length || derivations.length ? failed : uncited).push(judgement);
    }
    const flags = (some: Judgement[]): Flagged[] => some.map(({ figure, claim }) => flag(figure, claim));
    // The year of a sentence whose link was invented is seldom the invention.
    const worthKeeping = failed.filter(({ figure, claim }) => figure.kind !== "year" || textsFor(claim, cited).length);
    const [earlier, supported] = [await recall(records, path), flags(held)];
    await remember(records, path, flags(worthKeeping));
    const known = [...earlier, ...flags(worthKeeping)];
    const dropped = uncited.filter(
      ({ figure, claim }) => repeats(flag(figure, claim), known, supported) && !isUsers(figure, claim, cited),
    );
    const findings = [
      ...failed.map((judgement) => ({ at: { path, line: judgement.claim.line }, ...faultOf(judgement, cited) })),
      ...dropped.map(({ figure, claim }) => ({
        at: { path, line: claim.line },
        problem: `${figure.text} was not found in the source cited for it, and stands without a citation in “${quoted(figure, claim)}”.`,
        fix: "Dropping a citation does not mend a figure. Give the source's own figure and cite it, or take the figure out.",
      })),
    ];
    if (unjudged.length && !findings.length) return { notRun: absentTextReason(unjudged, cited) };
    const loose = held.filter(({ byNumberAlone }) => byNumberAlone).length;
    const caveat = loose ? `, ${loose} matched by number alone in a source of another language` : "";
    return { findings, measured: plural(held.length + failed.length, "figure") + caveat };
  },
});

/** Sources first, then formulas, which may build on any figure that has held before them. */
function judge(cited: Cited): Judgement[] {
  const language = languageOf(cited.claims.map(({ text }) => text).join("\n"));
  const byClaim = cited.claims.map((claim) => {
    const texts = textsFor(claim, cited);
    const judgements = claim.figures
      .filter(({ incidental }) => !incidental)
      .map((figure): Judgement => {
        const supports = texts.map((text) => supportFor(figure, claim, text, isTranslated(claim, language, text)));
        const support = supports.find(({ holds }) => holds) ?? supports.find(({ passage }) => passage) ?? supports[0];
        return { holds: false, ...support, claim, figure, derivations: [] };
      });
    return { claim, texts, judgements };
  });
  const all = byClaim.flatMap(({ judgements }) => judgements);
  const known = all.filter(({ holds }) => holds).map(({ figure }) => figure);
  known.push(...cited.brief.index.statements.flatMap((statement) => statement.figures));
  for (const { claim, texts, judgements } of byClaim) {
    const derivations = claim.formulas.map((formula) =>
      derive(formula, [...texts.flatMap((text) => figuresNear(claim, formula, text)), ...known]),
    );
    const unused = derivations.filter((derivation) => !judgements.some(({ figure }) => yields(derivation, figure)));
    for (const judgement of judgements.filter(({ holds }) => !holds)) {
      const { figure, passage } = judgement;
      if (figure.kind !== "year") judgement.derivations = unused;
      judgement.holds = derivations.some((derivation) => yields(derivation, figure));
      if (judgement.holds) known.push(figure);
      // The user's own figure may share a sentence with a cited one, but is no licence to misquote the source.
      const isRivalled = passage?.figures.some(
        (stated) => stated.kind === figure.kind && !claim.figures.some((used) => agrees(used, stated)),
      );
      if (texts.length && !isRivalled && judgements.some(({ holds }) => holds))
        judgement.holds ||= isUsers(figure, claim, cited);
    }
  }
  return all;
}

function isUsers(figure: Figure, claim: Claim, { brief }: Cited): boolean {
  const { holds, passage } = supportFor(figure, claim, brief);
  return holds && passage !== undefined;
}

function faultOf({ figure, claim, passage, holder, derivations }: Judgement, cited: Cited): Finding {
  const subject = `${figure.text} in “${quoted(figure, claim)}”`;
  const [derivation] = derivations;
  if (derivation) {
    const outcome = "fault" in derivation ? derivation.fault : `gives ${Number(derivation.results[0]?.toPrecision(4))}`;
    return {
      problem: `${subject} does not follow from its formula: \`${derivation.written}\` ${outcome}.`,
      fix: "Correct the figure or the formula. Its numbers must be written as the cited source gives them.",
    };
  }
  const where = claim.addresses.join(" or ");
  const texts = textsFor(claim, cited);
  if (!texts.length)
    return {
      problem: `${subject} rests on ${where}, which was not read.`,
      fix: "Cite a source that gives it, or take the figure out.",
    };
  const moved = texts
    .filter((text) => text.whole !== text)
    .map(({ whole }) => supportFor(figure, claim, whole))
    .find(({ holds }) => holds);
  if (moved?.holder?.part.locator)
    return { problem: `${subject} is not at ${where}.`, fix: `It stands at #${moved.holder.part.locator}: cite that.` };
  const said = passage ? ` The passage that it best matches says: “${wordsOf(passage)}”` : "";
  const apart = holder && holder !== passage;
  return {
    problem: `${subject} is not what ${where} gives.${said}`,
    fix: "Use the source's figure, or take the figure out; dropping only the citation fails too. If you calculated it, add its formula in a footnote: `= (5.1 - 4.2) / 4.2`.",
    ...(apart && {
      detail: `${figure.text} does stand elsewhere in the source: “${wordsOf(holder)}” If that is what you mean, say so in words nearer to these.`,
    }),
  };
}

function quoted(figure: Figure, claim: Claim): string {
  return truncate(flag(figure, claim).sentence.replace(/\s+/g, " "), 200);
}

function wordsOf({ part, start, end, row }: Statement): string {
  const labelled = row?.cells.map((cell, index) => [row.header[index]?.trim(), cell.trim()].filter(Boolean).join(": "));
  const words = labelled && row?.cells !== row?.header ? labelled.join("; ") : part.text.slice(start, end);
  return truncate(words.replace(/\s+/g, " "), 400);
}
