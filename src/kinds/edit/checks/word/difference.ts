import { truncate } from "../../../../core/words.ts";
import { child, descendants, type Element } from "../../../../formats/ooxml/xml.ts";
import type { Atom } from "./atoms.ts";

/** Where two lists of atoms first differ: the paragraph of the first list, and what is wrong in the second. */
export function firstDifference(expected: Atom[], found: Atom[]): { paragraph?: Element; problem: string } | undefined {
  const [wanted, got] = [joined(expected), joined(found)];
  const at = wanted.findIndex((atom, index) => !isSame(atom, got[index]));
  if (at < 0 && wanted.length === got.length) return undefined;
  const paragraph = wanted.slice(at).find(({ sort }) => sort === "end")?.element;
  const [was, is] = [wanted, got].map((atoms) => wordsAround(atoms, at)) as [string, string];
  if (was === is)
    return {
      paragraph,
      problem: `the ${subjectOf(wanted[at], got[at])} differs${was && ` in "${truncate(was, 60)}"`}`,
    };
  const from =
    Math.max(
      [...was].findIndex((letter, index) => letter !== is[index]),
      0,
    ) || (is.startsWith(was) ? was.length : 0);
  const excerpt = (text: string) => `"${from > 30 ? "…" : ""}${truncate(text.slice(from > 30 ? from - 30 : 0), 90)}"`;
  return { paragraph, problem: `${excerpt(was)} became ${excerpt(is)}` };
}

function isSame(one: Atom, other: Atom | undefined): boolean {
  if (!other || one.sort !== other.sort || one.key !== other.key || one.text !== other.text) return false;
  if (one.name !== "sdtPr") return true;
  // A control that is filled in no longer shows its prompt, which Word does not track.
  const [wasPrompt, isPrompt] = [one, other].map(({ element }) => child(element, "showingPlcHdr") !== undefined);
  return wasPrompt === isPrompt || (!isPrompt && descendants(other.element.parentNode as Element, "ins").length > 0);
}

function joined(atoms: Atom[]): Atom[] {
  const result: Atom[] = [];
  for (const atom of atoms) {
    const last = result.at(-1);
    const goesOn =
      (atom.sort === "letters" || atom.sort === "code") && last?.sort === atom.sort && last.key === atom.key;
    if (goesOn) result[result.length - 1] = { ...last, text: last.text + atom.text };
    else result.push(atom);
  }
  return result;
}

function wordsAround(atoms: Atom[], at: number): string {
  const from = atoms.slice(0, at).findLastIndex(({ sort }) => sort === "end") + 1;
  const to = atoms.findIndex(({ sort }, index) => index >= at && sort === "end");
  return atoms
    .slice(from, to < 0 ? undefined : to)
    .map(({ sort, text }) => (sort === "code" ? "" : text))
    .join("");
}

function subjectOf(one: Atom | undefined, other: Atom | undefined): string {
  const odd = [one, other].find((atom) => atom && atom.sort !== "letters" && atom.sort !== "end");
  if (odd) return odd.sort === "code" ? "code of a field" : `markup (${odd.name})`;
  return one?.sort === "end" ? "layout of the paragraph" : "formatting or tracking of words";
}
