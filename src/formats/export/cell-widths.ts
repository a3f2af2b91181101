import type { Nodes, Table } from "mdast";
import { totalRowsOf } from "../../core/markdown/total-rows.ts";
import { type Need, SHORT_CELL } from "../column-fit.ts";
import { withoutTex } from "../maths/in-line.ts";
import { type Fonts, FULL_WIDTH } from "../pptx/fonts.ts";
import { UNSPACED } from "../pptx/measure.ts";

/** In ems. A column of prose that is narrower than this holds a word a line. */
const NARROWEST_PROSE = 7;
/** In characters. What is longer is an address or a code, which no page could hold whole. */
export const LONGEST_WORD = 45;
const NARROWEST_ADDRESS = 12;
/** Another machine may put another font in. */
const ALLOWANCE = 1.05;

type Letter = { character: string; width: number };

/** What each column's text needs, in ems and without padding. */
export function needsOf(table: Table, fonts: Fonts, family: string): Need[] {
  const rows = table.children;
  const bold = new Set([rows[0], ...totalRowsOf(table)]);

  function lettersOf(node: Nodes, bold: boolean): Letter[] {
    if ("children" in node) return node.children.flatMap((child) => lettersOf(child, bold || node.type === "strong"));
    const face = node.type === "inlineCode" ? "Courier New" : family;
    return Array.from(shownBy(node), (character) => ({ character, width: fonts.advance(character, face, bold) }));
  }

  return (rows[0]?.children ?? []).map((_, column) => {
    const need = { least: 1, most: 1 };
    for (const [row, { children }] of rows.entries()) {
      const cell = children[column];
      const { least, most } = needOf(cell ? lettersOf(cell, bold.has(rows[row])) : [], row === 0);
      need.least = Math.max(need.least, least * ALLOWANCE);
      need.most = Math.max(need.most, most * ALLOWANCE);
    }
    return need;
  });
}

function shownBy(node: Nodes): string {
  if (node.type === "footnoteReference") return node.identifier;
  // An equation is never broken, and is set wider than its letters.
  if (node.type === "maths")
    return `_${withoutTex({ text: node.value, maths: node })
      .text.replace(/[ =+−<>]/g, "_$&")
      .replaceAll(" ", "_")}_`;
  return node.type === "break" ? " " : "value" in node ? node.value : "";
}

function needOf(letters: Letter[], isHeading: boolean): Need {
  const whole = widthOf(letters);
  if (!isHeading && letters.length <= SHORT_CELL && whole <= 1.5 * NARROWEST_PROSE)
    return { least: whole, most: whole };
  let least = Math.min(whole, isHeading ? 2 : NARROWEST_PROSE);
  for (const word of wordsIn(letters))
    least = Math.max(least, word.length > LONGEST_WORD ? NARROWEST_ADDRESS : widthOf(word));
  return { least, most: Math.max(least, widthOf(letters.slice(0, 90))) };
}

function wordsIn(letters: Letter[]): Letter[][] {
  const words: Letter[][] = [[]];
  for (const [at, letter] of letters.entries()) {
    const { character } = letter;
    const isInNumber = /\d \d/.test(`${letters[at - 1]?.character}${character}${letters[at + 1]?.character}`);
    const breaks = (/[ \n\t]/.test(character) && !isInNumber) || FULL_WIDTH.test(character) || UNSPACED.test(character);
    if (breaks) words.push([]);
    else words.at(-1)?.push(letter);
  }
  return words;
}

function widthOf(letters: Letter[]): number {
  return letters.reduce((total, { width }) => total + width, 0);
}
