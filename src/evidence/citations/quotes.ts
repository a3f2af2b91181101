import type { Finding } from "../../core/check.ts";
import { measureLength } from "../../core/length.ts";
import { plural, truncate } from "../../core/words.ts";
import { QuotationIndex } from "../../sources/quotation-index.ts";
import { bestPassage } from "../../sources/search.ts";
import type { SourceText } from "../../sources/source-text.ts";
import { defineCheck } from "../check.ts";
import type { Claim } from "./claim.ts";
import { absentTextReason, type Cited, restsOnAbsentText, textsFor } from "./subject.ts";

const QUOTED =
  /“([^“”]+)”|(?<![\d\p{sc=Latin}])"([^"]+)"|「([^「」]+)」|«([^«»]+)»|„([^„“]+)“|(?<=^|[\s(])[‘']((?:[^‘’']|['’](?=\p{L})){8,600})[’'](?![\p{L}])/gu;
const SPEAKING =
  /(?:\b(?:said|says|wrote|writes|told \w+|(?<!so-)call(?:s|ed) (?:it|this|them|the \w+)|describe[sd] [^,.]{1,40} as)[,:]?(?: an?)?|(?<![简俗统])称[之其]?为?|表示|说|指出|写道)[：，]?\s*$/;

export const quotes = defineCheck<Cited>({
  id: "document.quotes",
  claim: "Every quotation stands in the source cited for it",
  applies: ({ citations }) => citations.length > 0,
  inspect: (cited) => {
    const { quoting, findings, unjudged } = misquotationsIn(cited);
    if (unjudged.length && !findings.length) return { notRun: absentTextReason(cited) };
    return { findings, measured: plural(quoting.flatMap(quotationsIn).length, "quotation") };
  },
});

export function misquotationsIn(cited: Cited) {
  const quoting = cited.claims.filter((claim) => claim.addresses.length > 0 && quotationsIn(claim).length > 0);
  const findings: Finding[] = [];
  const unjudged: Claim[] = [];
  for (const claim of quoting) {
    const texts = textsFor(claim, cited);
    for (const quotation of quotationsIn(claim)) {
      if (texts.some((text) => holds(text, quotation))) continue;
      if (restsOnAbsentText(claim, cited)) unjudged.push(claim);
      else findings.push({ at: { path: cited.path, line: claim.line }, ...faultOf(quotation, claim, texts) });
    }
  }
  return { quoting, findings, unjudged };
}

/** A word or two in quotation marks is a name or an irony, unless someone is said to have said it. */
export function quotationsIn({ text, form }: Claim): string[] {
  if (form === "block-quotation") return text ? [text.replaceAll("\n", " … ")] : [];
  return [...text.matchAll(QUOTED)].flatMap((match) => {
    const words = match.slice(1).find(Boolean) ?? "";
    const { count, unit } = measureLength(words);
    const isSpoken = count > 0 && SPEAKING.test(text.slice(Math.max(0, match.index - 70), match.index));
    return isSpoken || count >= (unit === "words" ? 3 : 6) ? [words] : [];
  });
}

/** A page is the narrowest place for a quotation, which may run on past the sentence that is cited. */
export const quotedText = (text: SourceText) => (text.parts.some(({ locator }) => locator) ? text : text.whole);

function holds(text: SourceText, quotation: string): boolean {
  const { quotations, source } = quotedText(text);
  return Boolean(
    quotations.find(quotation) ?? new QuotationIndex([{ locator: "", text: source.title }]).find(quotation),
  );
}

function faultOf(quotation: string, { addresses }: Claim, texts: SourceText[]): Finding {
  const problem = `The quotation “${truncate(quotation, 160)}” is not in ${addresses.join(" or ")}.`;
  const moved = texts.map(({ whole }) => whole.quotations.find(quotation)).find(Boolean);
  if (moved) return { problem, fix: `It stands at #${moved.part.locator}: cite that.` };
  const passage = bestPassage(texts, quotation, 0);
  const nearest = passage?.highlight ? ` The nearest is: “${truncate(passage.text.trim(), 400)}”` : "";
  return {
    problem,
    fix: `Quote the source's own words in its own language, or paraphrase without quotation marks.${nearest}`,
  };
}
