import type { Finding } from "../../../../core/check.ts";
import { truncate } from "../../../../core/words.ts";
import type { WordDocument } from "../../../../formats/docx/document.ts";
import { type Clause, clausesOf, matchClauses } from "./clauses.ts";

const WORDS =
  "(?:sub-?)?(?:clauses?|sections?|articles?|paragraphs?)|§§?|ziffern?|abschnitte?|artikel|art[ií]culos?|cl[áa]usulas?|articol[oi]";
const NUMBER = String.raw`(?:\d{1,3}(?:\.\d{1,3})*|[IVXL]+(?!\p{L}))(?!\d)(?: ?\(\w{1,4}\))*`;
const JOINT = String.raw`(?: ?\([^()]{5,60}\))?(?:,? (?:and|or|to|through|und|bis|et|y) |, | ?[–-] ?)`;
const REFERENCE = new RegExp(
  String.raw`(?<!\p{L})(?:${WORDS})\s?(${NUMBER}(?:${JOINT}${NUMBER})*)|第([\d.一二三四五六七八九十百]+)[条條]`,
  "giu",
);
/** "Section 7 of the Companies Act" and "Article 28 GDPR" are of other documents. */
const ELSEWHERE = /^ (?:of (?!(?:this|these|the (?:Agreement|Contract|Terms))\b)(?:the )?\p{Lu}|\p{Lu}{2,}\b)/u;

/** The references, typed or shown by a field, whose clause was deleted or has another number now. */
export function clauseFaults(original: WordDocument, edited: WordDocument): Finding[] {
  const [before, after] = [clausesOf(original), clausesOf(edited)];
  const matches = matchClauses(before, after);
  // Schedules often count from 1 again, and a reference without a schedule's name means the main text.
  const numbered = new Map(before.toReversed().map((clause) => [clause.number, clause]));
  const at = { path: edited.word.file.name };
  return [...matches].flatMap(([old, now]) =>
    untouchedNumbers(old, now).flatMap((number): Finding[] => {
      const cited = [number, number.replace(/\(.*/, "")].find((one) => numbered.has(one));
      const target = cited === undefined ? undefined : numbered.get(cited);
      const current = target && matches.get(target);
      if (!target || target === old || current?.number === cited) return [];
      const opening = `${now.number ? `Clause ${now.number}` : `"${truncate(now.text, 50)}"`} refers to ${number}, "${truncate(target.text, 40)}",`;
      if (!current?.number)
        return [
          {
            at,
            problem: `${opening} which ${current ? "has no number now" : "was deleted"}.`,
            fix: "Reword or delete the reference.",
          },
        ];
      const renumbered = current.number + number.slice(cited?.length);
      const fix = `Change the reference to ${renumbered}. If it is a field, Word does so when its fields are updated.`;
      return [{ at, problem: `${opening} which is now ${renumbered}.`, fix }];
    }),
  );
}

/** The numbers that a paragraph cites just as it did. */
function untouchedNumbers(old: Clause, now: Clause): string[] {
  const [was, is] = [numbersCitedIn(old.text), numbersCitedIn(now.text)];
  return [
    ...new Set(is.filter((number, at) => (was.length === is.length ? was[at] === number : was.includes(number)))),
  ];
}

function numbersCitedIn(text: string): string[] {
  const spaced = text.replace(/\s/g, " ");
  return [...spaced.matchAll(REFERENCE)].flatMap(({ 0: whole, 1: list, 2: alone = "", index }) => {
    if (ELSEWHERE.test(spaced.slice(index + whole.length))) return [];
    const numbers = list?.replace(/\([^()]{5,}\)/g, "").match(new RegExp(String.raw`(?<!\p{L})${NUMBER}`, "gu"));
    return (numbers ?? [alone]).map((number) => number.replaceAll(" ", ""));
  });
}
