import { OMISSION, QuotationIndex } from "../../sources/quotation-index.ts";
import type { Holder, SourceText } from "../../sources/source-text.ts";
import { directivesOf, findFragment, type PartSpan } from "../../sources/text-fragments.ts";
import { type Claim, isCell } from "../citations/claim.ts";
import { ANOTHER_YEAR, digitsOf } from "../citations/names.ts";
import { quotationsIn, quotedText } from "../citations/quotes.ts";
import { type Cited, textsFor } from "../citations/subject.ts";
import { type Traced, traceFigures } from "../citations/trace.ts";
import { scaleDeclarations, withContext } from "./context.ts";

/** Words of an attachment that the checks read. An empty span only says that its page or sheet is cited. */
export type Ground = PartSpan & { text: SourceText };

/** How far before or after its words a text fragment's prefix and suffix are looked for. */
const CONTEXT_CHARACTERS = 600;

/** All that the citation checks of a text rest on in attachments, and nothing more. */
export function groundsOf(cited: Cited): Ground[] {
  const traces = traceFigures(cited);
  const holding = new Set(traces.flatMap(holdersOf).map(({ text }) => text.source));
  const grounds = [
    ...[...cited.lookups.keys()].flatMap((address) => {
      // Of an attachment that was replaced, only the versions that figures were found in.
      const versions = textsFor({ addresses: [address] }, cited);
      const used = versions.filter(({ source }) => holding.has(source));
      const citing = cited.claims.filter(({ addresses }) => addresses.includes(address));
      return (used.length > 0 ? used : versions.slice(0, 1)).flatMap((text) => placeOf(text, address, citing));
    }),
    ...traces.flatMap((trace) => holdersOf(trace).flatMap((holder) => holderGrounds(holder, trace))),
    ...cited.claims.flatMap((claim) => quotationsIn(claim).flatMap((words) => quoted(words, claim, cited))),
  ];
  for (const claim of cited.claims) grounds.push(...namesIn(claim, cited, grounds));
  return grounds.filter(({ text }) => text.source.kind === "attachment" && text !== cited.brief);
}

const within = (text: SourceText, spans: PartSpan[]): Ground[] =>
  spans.map(({ part, start, end }) => ({ text, part, start, end }));

function holdersOf({ origin }: Traced): Holder[] {
  if (origin?.kind === "place") return [origin.holder];
  if (origin?.kind !== "formula") return [];
  return origin.working.inputs.flatMap(({ known }) => ("statement" in known ? [known] : []));
}

function placeOf(text: SourceText, address: string, citing: Claim[]): Ground[] {
  const parts = text === text.whole ? text.parts.slice(0, 1) : text.parts;
  // A whole source needs a part to be found by, but not that part's name.
  const anchors = parts.map((part) => ({
    part: text === text.whole ? { ...part, locator: "", text: "" } : part,
    start: 0,
    end: 0,
  }));
  const spans = text.isExact ? (text.focus?.spans ?? []) : [];
  const told = directivesOf(address).flatMap((directive) => spans.flatMap((span) => withAffixes(span, directive)));
  return within(text, [...anchors, ...spans.flatMap((span) => withContext(span, citing)), ...told]);
}

/** A fragment may be found by the words beside it. Those stand in the citation's own address. */
function withAffixes({ part, start, end }: PartSpan, directive: string): PartSpan[] {
  const finds = (from: number, to: number) =>
    findFragment([{ locator: "", text: part.text.slice(from, to) }], directive);
  const [first, last] = [Math.max(0, start - CONTEXT_CHARACTERS), end + CONTEXT_CHARACTERS];
  if (finds(start, end) || !finds(first, last)) return [];
  let [from, to] = [start, end];
  while (!finds(from, last)) from--;
  while (!finds(from, to)) to++;
  return [{ part, start: from, end: to }];
}

/** A scale that the page declares elsewhere goes along only if the figure is not said as the page writes it. */
function holderGrounds({ text, statement, figure }: Holder, { claim, figure: claimed, origin }: Traced): Ground[] {
  const { part } = statement;
  const spans = withContext({ part, start: figure.start, end: figure.end }, [claim]);
  const mayBeScaled =
    figure.otherScales?.length &&
    (origin?.kind === "formula" || claimed.value !== figure.value || claimed.otherScales?.length);
  const declarations = mayBeScaled ? scaleDeclarations({ part, start: 0, end: part.text.length }) : [];
  return within(text, [...spans, ...declarations]);
}

/** What an ellipsis leaves out of a quotation stays out, unless it is in the same sentence. */
function quoted(quotation: string, claim: Claim, cited: Cited): Ground[] {
  for (const text of textsFor(claim, cited).map(quotedText)) {
    const found = text.quotations.find(quotation);
    if (!found) continue;
    const pieces = quotation.split(OMISSION);
    const rest = text.parts.slice(text.parts.indexOf(found.part) + 1).slice(0, 1);
    const here = { locator: "", text: found.part.text.slice(found.start, found.end) };
    const index = new QuotationIndex([here, ...rest]);
    const spans = pieces.flatMap((piece): PartSpan[] => {
      const span = index.find(`${piece}…`);
      if (span?.part !== here) return span ? [span] : [];
      const runsOn = !new QuotationIndex([here]).find(`${piece}…`);
      const own = { part: found.part, start: found.start + span.start, end: found.start + span.end };
      // It ends in the sentence that opens the next page.
      return [own, ...(runsOn ? rest.map((part) => ({ part, start: 0, end: 1 })) : [])];
    });
    return within(
      text,
      spans.flatMap((span) => withContext(span, [claim])),
    );
  }
  return [];
}

/** A year or a numbered name need only stand somewhere in the source, so the word alone goes along. */
function namesIn(claim: Claim, cited: Cited, kept: Ground[]): Ground[] {
  const names = claim.figures.filter(({ role }) => role === "name");
  const texts = textsFor({ addresses: [...claim.addresses, ...(isCell(claim) ? claim.nearby : [])] }, cited);
  return texts.flatMap((text) => {
    const own = kept.filter((ground) => ground.text.source === text.source);
    if (own.length === 0) return [];
    const words = (pattern: RegExp, { parts } = text.whole): PartSpan[] => {
      const whole = new RegExp(`[A-Za-z]{0,12}(?:${pattern.source})`, "i");
      const spans = [...own, ...parts.map((part) => ({ part, start: 0, end: part.text.length }))];
      for (const { part, start, end } of spans) {
        const match = whole.exec(part.text.slice(start, end));
        if (match) return [{ part, start: start + match.index, end: start + match.index + match[0].length }];
      }
      return [];
    };
    const spans = names.flatMap(({ value }) => {
      const stated = words(digitsOf(value));
      const relative = stated.length > 0 ? [] : words(ANOTHER_YEAR, text);
      const beside = relative.length > 0 ? [-1, 1].flatMap((step) => words(digitsOf(value + step))) : [];
      return [...stated, ...relative, ...beside];
    });
    return within(text, spans);
  });
}
