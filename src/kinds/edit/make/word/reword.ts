import type { Stretch } from "../../../../formats/carry/passage.ts";
import { child, descendants, type Element, remove } from "../../../../formats/ooxml/xml.ts";
import { closest, isNamed, lineageOf } from "./elements.ts";
import { type Field, fieldsOf, isComputed, stepOf, unfoldFields } from "./fields.ts";
import { lockAround } from "./locks.ts";
import { isEmphasised, runsOf, signatureOf, typicalOf, usualLookOf } from "./looks.ts";
import type { Manuscript } from "./manuscript.ts";
import { redline } from "./redline.ts";
import type { Match } from "./search.ts";
import { cutAt, endOf, liveSpansOf, noteKeyOf, runPropertiesOf, type Span, spansBetween, textOf } from "./spans.ts";
import { insertionOf, isolated, type Pen, putOutside, strike } from "./tracking.ts";
import { type Phrase, plainOf, sliceOf } from "./wording.ts";

/** The text of a paragraph from one offset up to another gives way to new words. */
export type Rewording = { from: number; to: number; phrases: Phrase[] };

/** The least that must be marked for a match to read as the phrases do, or why that cannot be done. */
export function planRewording(
  manuscript: Manuscript,
  match: Match,
  phrases: Phrase[],
): Rewording[] | { cause: string } {
  const { paragraph, from: start } = match;
  for (const copy of manuscript.copiesOf(paragraph)) unfoldFields(copy);
  const spans = liveSpansOf(paragraph);
  const fields = fieldsOf(spans, manuscript.openFields.get(paragraph));
  const under = (from: number, to: number) => spansBetween(spans, start + from, start + to);
  const stretches = redline(textOf(spans).slice(start, match.to), plainOf(phrases), {
    mustChange: ({ from, to, newFrom, newTo }) =>
      sliceOf(phrases, newFrom, newTo).some((phrase) =>
        (["b", "i"] as const).some(
          (name) => phrase[name] && under(from, to).some((span) => !isEmphasised(runPropertiesOf(span), name)),
        ),
      ),
    isFixed: (from, to) =>
      new Set(under(from - 1, to + 1).map(signatureOf)).size > 1 ||
      new Set(under(from - 1, to + 1).map(({ node }) => holderOf(node))).size > 1 ||
      spans.some(({ node, at }) => start + from <= at && at <= start + to && (stepOf(node) || noteKeyOf(node))),
  }).map((stretch) => ({ ...stretch, from: start + stretch.from, to: start + stretch.to }));
  for (const field of fields.filter(isComputed)) {
    if (!stretches.some((stretch) => isWithin(stretch, field))) continue;
    if (field.from < start || field.to > match.to) return { cause: halfOf(field, textOf(spans)) };
    widen(stretches, field);
  }
  const locked = stretches.flatMap(({ from, to }) =>
    from < to ? spansBetween(spans, from, to) : spans.filter((span) => span.at < from && from < endOf(span)),
  );
  const cause = [paragraph, ...locked.map(({ node }) => node)].map(lockAround).find(Boolean);
  if (cause) return { cause };
  return stretches.map(({ from, to, newFrom, newTo }) => ({ from, to, phrases: sliceOf(phrases, newFrom, newTo) }));
}

const isWithin = ({ from, to }: Stretch, field: Field) => from < field.to && to > field.from;

function halfOf({ name, from, to }: Field, text: string): string {
  if (!Number.isFinite(to - from))
    return `its words are part of a ${name} field, which Word writes anew when it updates it`;
  return `"${text.slice(from, to)}" is a ${name} field, which Word writes, and which can only be replaced as a whole`;
}

/** Makes one stretch of those that touch a field, which takes in all of it. */
function widen(stretches: Stretch[], field: Field): void {
  const touching = stretches.filter((stretch) => isWithin(stretch, field));
  const [first, last] = [touching[0], touching.at(-1)] as [Stretch, Stretch];
  const [lead, tail] = [Math.max(first.from - field.from, 0), Math.max(field.to - last.to, 0)];
  const whole = {
    from: first.from - lead,
    to: last.to + tail,
    newFrom: first.newFrom - lead,
    newTo: last.newTo + tail,
  };
  stretches.splice(stretches.indexOf(first), touching.length, whole);
}

/** Marks one rewording. `match` is all that was quoted, which tells whether new words belong inside a control. */
export function markRewording(paragraph: Element, { from, to, phrases }: Rewording, match: Match, pen: Pen): void {
  cutAt(paragraph, from, to);
  const spans = liveSpansOf(paragraph);
  const words = spansBetween(spans, from, to);
  const isEmptied = (field: Field) =>
    from <= field.from &&
    field.to <= to &&
    field.from < to &&
    from < field.to &&
    field.name !== "FORMTEXT" &&
    (isComputed(field) || phrases.length === 0 || field.to - field.from < to - from);
  const emptied = fieldsOf(spans).filter(isEmptied);
  const gone = new Set([...words, ...emptied.flatMap((field) => field.spans)]);
  const struck = spans.filter(
    (span) =>
      !isNamed(span.node, "commentReference") &&
      (gone.has(span) || (isNamed(span.node, "softHyphen") && from < span.at && span.at < to)),
  );
  // New words keep the look of a link only while they are in it.
  const linked = new Set(emptied.filter((field) => !isComputed(field)).flatMap((field) => field.spans));
  const holder =
    words[0] && words.every(({ node }) => holderOf(node) === holderOf((words[0] as Span).node))
      ? holderOf(words[0].node)
      : undefined;
  const model = typicalOf(words.filter((span) => !linked.has(span) && holderOf(span.node) === holder));
  const look = model
    ? runPropertiesOf(model)
    : from < to
      ? usualLookOf(paragraph)
      : lookBetween(paragraph, spans, from);
  const insertion = insertionOf(paragraph, runsOf(paragraph, phrases, look), pen);
  const deletions = struck.map(({ node }) => strike(node, pen));
  const last = deletions.at(-1);
  if (phrases.length === 0) return;
  if (last) putBehind(insertion, last, holder);
  else putBetween(insertion, paragraph, spans, from, match);
  // Word would still take the new words for a prompt.
  const control = closest(insertion, "sdt");
  remove(child(control, "sdtPr", "showingPlcHdr"));
}

/** The link or the content control, within a paragraph, that something is in. */
function holderOf(node: Element): Element | undefined {
  const holder = closest(node, "hyperlink", "sdt", "p");
  return isNamed(holder, "p") ? undefined : holder;
}

function putBehind(insertion: Element, deletion: Element, holder: Element | undefined): void {
  const inner = holderOf(deletion);
  if (!inner || inner === holder) putOutside(insertion, "after", deletion);
  else putOutside(insertion, descendants(inner, "t").length > 0 ? "before" : "after", inner);
}

/** Behind the words before, and the marks of their notes, and outside a field or a link that ends with them. */
function putBetween(insertion: Element, paragraph: Element, spans: Span[], at: number, match: Match): void {
  const [previous] = spansBetween(spans, at - 1, at);
  const [next] = spansBetween(spans, at, at + 1);
  const marks = spans.filter((span) => span.at === at && !span.text);
  const opening = marks.findIndex(({ node }) => stepOf(node) === "begin");
  const closing = marks
    .slice(0, opening < 0 ? undefined : opening)
    .findLast(({ node }) => stepOf(node) === "end" || noteKeyOf(node));
  const form = fieldsOf(spans).find(
    ({ name, from, to }) => name === "FORMTEXT" && from <= match.from && match.to <= to,
  );
  const startsQuote = at === match.from && at < match.to;
  const [side, beside] =
    previous && !startsQuote
      ? (["after", form ? previous : (closing ?? previous)] as const)
      : (["before", form ? next : (marks[opening] ?? next)] as const);
  if (!beside) {
    const empty = form?.spans.at(-1);
    if (empty) putOutside(insertion, "before", isolated(empty.node));
    else paragraph.appendChild(insertion);
    return;
  }
  const isIn = (holder: Element) => (span: Span | undefined) => span && lineageOf(span.node).includes(holder);
  const staysIn = (holder: Element) =>
    [previous, next].every(isIn(holder)) ||
    (isNamed(holder, "sdt") && spansBetween(spans, match.from, match.to).every(isIn(holder)));
  const run = isolated(beside.node);
  const holders = lineageOf(run)
    .slice(0, lineageOf(run).indexOf(paragraph))
    .filter((one) => isNamed(one, "hyperlink", "sdt"));
  putOutside(insertion, side, holders.findLast((holder) => !staysIn(holder) || lockAround(holder)) ?? run);
}

/** Words that are added beside a bold term or a link are ordinary words. */
function lookBetween(paragraph: Element, spans: Span[], at: number): Element | undefined {
  const [one, other] = spansBetween(spans, at - 1, at + 1);
  const [only] = spansBetween(spans, at - 1, at);
  const isAmidAlike = one && (other ? signatureOf(one) === signatureOf(other) : only && endOf(only) > at);
  return isAmidAlike ? runPropertiesOf(one) : usualLookOf(paragraph);
}
