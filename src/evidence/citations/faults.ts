import type { Finding } from "../../core/check.ts";
import { evaluate } from "../../core/formula.ts";
import { listOf, truncate } from "../../core/words.ts";
import { fragmentOf } from "../../sources/address.ts";
import { agrees, areAlike, type Difference, differenceOf } from "../../sources/figures/agreement.ts";
import { markOf } from "../../sources/handles.ts";
import { addressOf } from "../../sources/places.ts";
import { type Holder, SourceText } from "../../sources/source-text.ts";
import { type Claim, type ClaimedFigure, isCell } from "./claim.ts";
import type { Traced } from "./trace.ts";

const PARTS_FOR_A_HINT = 20;

const NARROW =
  "Cite the cell that holds it, which a search or a query finds. If it is a total, a count or a ranking, compute it with a query and cite the result.";

const MENDS: Record<Difference, string> = {
  value:
    "Use the source's figure, or cite the place that gives this one. If you calculated it, add its formula in a footnote: `= (5.1 - 4.2) / 4.2`. If you chose it, say that it is assumed.",
  scale:
    "Keep the source's scale: thousands, millions or billions. A table or a computed result gives it in its heading, and a chart under `unit:`.",
  unit: "Keep the source's unit, or convert it exactly.",
  currency: "Keep the source's currency. A conversion needs a formula with a cited or assumed rate.",
  sign: "Keep the source's sign. For a negative number, write the minus, or say that it is a fall or a loss.",
};
const DIFFERS: Record<Difference, string> = {
  value: "is not what",
  scale: "has another scale than",
  unit: "has another unit than",
  currency: "has another currency than",
  sign: "has another sign than",
};

export function figureInWords(figure: ClaimedFigure, claim: Claim): string {
  const words = isCell(claim) ? `${claim.context}: ${claim.text}` : claim.text;
  return `${figure.text} in “${truncate(words.replace(/\s+/g, " "), 200)}”`;
}

/** The number that a failed figure was most likely meant to be: the same but for its sign or unit, or the only one there. */
export function heldAgainst({ claim, figure, offered }: Traced): Holder | undefined {
  const isInColumn = ({ statement, figure }: Holder) =>
    claim.labels.includes(statement.row?.table.header[figure.column ?? -1]?.text ?? "");
  const alike = (offered.some(isInColumn) ? offered.filter(isInColumn) : offered).filter((holder) =>
    areAlike(figure, holder.figure),
  );
  const near = offered.find((holder) => !holder.figure.incidental && differenceOf(figure, holder.figure) !== "value");
  return near ?? (alike.length === 1 || alike[0]?.text.isExact ? alike[0] : undefined);
}

/** Why a figure has no origin, and what to do. */
export function faultOf(trace: Traced): Finding {
  const { figure, claim, derivation, unstated, state, origin } = trace;
  const subject = figureInWords(figure, claim);
  if (unstated && origin?.kind === "place") {
    return {
      problem: `${origin.holder.text.source.title} assumes ${unstated.value} for “${unstated.name}”, and the reader is not told.`,
      fix: "State that number beside the result, and say that it is assumed.",
    };
  }
  if (state === "untraced") {
    return {
      problem: `${subject} has no origin.`,
      fix:
        claim.form === "chart"
          ? "Give the chart a `source:` that has these figures under these labels. Compute them first if none does."
          : "Cite its place, give its formula, say that it is assumed or proposed, or take it out.",
    };
  }
  if (derivation) {
    const outcome =
      "fault" in derivation ? derivation.fault : `gives ${Number(evaluate(derivation.formula).toPrecision(4))}`;
    return {
      problem: `${subject} does not follow from its formula: \`${derivation.written}\` ${outcome}.`,
      fix: "Correct the figure, with its sign and scale, or the formula. Cite each of the formula's numbers beside it.",
    };
  }
  return faultAtPlace(trace, subject);
}

function faultAtPlace(trace: Traced, subject: string): Finding {
  const { figure, offered, cites } = trace;
  if (cites.length === 0)
    return {
      problem: `${subject} rests on ${figure.own.addresses.join(" or ")}, which was not read.`,
      fix: "Cite a source that gives it, or take the figure out.",
    };
  const names = cites.map((text) => `${text === text.whole ? "" : "its place in "}“${text.source.title}”`);
  const where = listOf([...new Set(names)], "disjunction");
  if (cites.some(isTooWide))
    return { problem: `${subject} cites ${where}, which has too many rows to look for it in.`, fix: NARROW };
  const meant = heldAgainst(trace);
  const difference = (meant && differenceOf(figure, meant.figure)) ?? "value";
  const shown = meant ?? (offered[0]?.text.isExact ? offered[0] : undefined);
  const problem = `${subject} ${DIFFERS[difference]} ${where} gives${shown ? `: “${placeInWords(shown)}”` : "."}`;
  const moved = cites
    .flatMap(({ whole }) => holdersLike(figure, whole))
    .find((holder) => !holder.figure.incidental && agrees(figure, holder.figure));
  if (!moved || difference !== "value") return { problem, fix: MENDS[difference] };
  const address = addressOf(moved.text, moved.statement, moved.figure.column);
  const fix = (citation: string) =>
    `Use the figure that is there. ${figure.text} stands ${fragmentOf(address) ? `at #${fragmentOf(address)}` : "elsewhere"}, in “${placeInWords(moved)}”: only if that is what you mean, cite ${citation}.`;
  return { problem, fix: fix(markOf({ ...moved, column: moved.figure.column })), fixOnPage: fix(address) };
}

/** It names rows of a big table that were not opened. */
function isTooWide({ parts, focus }: SourceText): boolean {
  return focus ? Boolean(focus.isPartial) : parts.some(({ omitted }) => omitted);
}

/** Only a few parts that have its digits are read, so that a hint costs little in a large source. */
function holdersLike({ text }: ClaimedFigure, whole: SourceText): Holder[] {
  const digits = /\d[\d,.]*/.exec(text)?.[0] ?? text;
  const parts = whole.parts.filter(
    (part) => part.text.includes(digits) || part.text.includes(digits.replaceAll(",", "")),
  );
  return new SourceText(whole.source, parts.slice(0, PARTS_FOR_A_HINT), whole).holders;
}

/** A cell with its labels, or a sentence. */
function placeInWords({ statement, figure }: Holder): string {
  const { row, labels, text } = statement;
  const cell = row?.cells[figure.column ?? -1]?.text;
  const heading = row?.table.header[figure.column ?? -1]?.text;
  const words = cell
    ? `${[...labels.filter((label) => label !== cell), heading].filter(Boolean).join(", ")}: ${cell}`
    : text;
  return truncate(words.replace(/\s+/g, " "), 400);
}
