import type { Position } from "../../core/file-check.ts";
import { lineOf, parseMarkdown } from "../../formats/markdown.ts";
import type { Portion } from "../../formats/portions.ts";
import { type Claim, type ClaimedFigure, isCell, isOnChart } from "../citations/claim.ts";
import { readClaims } from "../citations/claims.ts";
import { addMissingHeaders } from "./headless.ts";

/** A figure of anyone's file, and where it stands. */
export type Written = { claim: Claim; figure: ClaimedFigure; at: Position };

const CONTENTS = /^(?:(?:table of )?contents|agenda|inhalt(?:sverzeichnis)?|sommaire|índice|目[录次錄])$/i;
const LEADER = /(?:\.\s?){4}\s*$|[…_·]{2}\s*$/;

/** The figures that need an origin, in reading order. */
export function writtenFigures(portions: Portion[]): Written[] {
  const all = portions.flatMap((portion) => {
    const tree = parseMarkdown(portion.markdown);
    addMissingHeaders(tree);
    const { claims } = readClaims(portion.markdown, tree);
    const notes = tree.children.filter(({ type }) => type === "footnoteDefinition");
    const isInNote = (line: number) =>
      notes.some((note) => line >= lineOf(note) && line <= (note.position?.end.line ?? 0));
    const contents = contentsAmong(claims);
    return claims.flatMap((claim) =>
      claim.figures
        .filter((figure) => !(isPageNumber(figure, claim) && (contents.has(claim) || followsLeader(figure, claim))))
        .map((figure) => ({ claim, figure, at: positionOf(claim, figure, portion, isInNote(claim.line)) })),
    );
  });
  const numbering = numberingAmong(all);
  return all.filter((each) => each.figure.role === "figure" && !isInCode(each) && !numbering.has(each));
}

function positionOf(claim: Claim, figure: ClaimedFigure, { at, hasLines }: Portion, isInNote: boolean): Position {
  const part = isInNote ? "footnote" : isOnChart(claim) ? "chart" : isCell(claim) ? claim.form : at.part;
  const heading = hasLines && !isInNote && claim.heading !== claim.text ? claim.heading : at.heading;
  return {
    ...at,
    ...(hasLines && { line: figure.at.line }),
    part: part as Position["part"],
    heading: heading || undefined,
  };
}

const isPageNumber = ({ text, end }: ClaimedFigure, claim: Claim) =>
  /^\d{1,3}$/.test(text) && end === claim.text.length;
const followsLeader = ({ start }: ClaimedFigure, claim: Claim) =>
  LEADER.test(claim.text.slice(0, start) || claim.context);

/** Digits among those of an identifier, such as 4ea8-bee3-3741f4dc. */
function isInCode({ claim: { text }, figure: { start, end } }: Written): boolean {
  const [before = "", after = ""] = [
    /[\w-]*$/.exec(text.slice(Math.max(0, start - 40), start)),
    /^[\w-]*/.exec(text.slice(end)),
  ].map(String);
  return (before + text.slice(start, end) + after).split(/\d+/).filter((piece) => /[a-z]/i.test(piece)).length >= 3;
}

/** What follows the word "Contents", up to the first full sentence or the next heading. */
function contentsAmong(claims: Claim[]): Set<Claim> {
  const entries = new Set<Claim>();
  let isInside = false;
  for (const claim of claims) {
    if (claim.form === "sentence" && CONTENTS.test(claim.text)) isInside = true;
    else if (claim.text === claim.heading || /\p{L}[.!?。]$/u.test(claim.text)) isInside = false;
    else if (isInside) entries.add(claim);
  }
  return entries;
}

/** Typed numbers of sections, notes and steps: "2 Method", "2.1 Sample", or a lone "3". They count up from one. */
function numberingAmong(all: Written[]): Set<Written> {
  const leading = all.filter(
    ({ claim, figure }) =>
      figure.start === 0 &&
      !isCell(claim) &&
      !figure.unit &&
      figure.scale === 1 &&
      /^\d\d?(?:\.\d\d?)?(?:[.)]|$|\s[\p{Lu}\p{Lo}])/u.test(claim.text) &&
      /^\d\d?(?:\.\d\d?)?$/.test(figure.text),
  );
  const reached = new Set(["0"]);
  return new Set(
    leading.filter(({ figure }) => {
      const [section = 0, sub] = figure.text.split(".").map(Number);
      const before = sub === undefined ? [section - 1] : sub === 1 ? [section, section - 1] : [`${section}.${sub - 1}`];
      if (!before.some((each) => reached.has(String(each)))) return false;
      reached.add(String(section)).add(figure.text);
      return true;
    }),
  );
}
