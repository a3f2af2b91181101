import { groupBy } from "../core/group-by.ts";
import type { Recipe } from "../core/recipe.ts";
import { truncate } from "../core/words.ts";
import { parseRange } from "../formats/tables/range.ts";
import type { SourceText } from "../sources/source-text.ts";
import { type Statement, statementsOf } from "../sources/statements.ts";
import { GAP } from "./prompts.ts";

export type Recipes = ReadonlyMap<SourceText, Recipe | null>;

/** On one line and without our tags, so that no text can pass for another passage or claim. */
export function plain(text: string): string {
  return text
    .replace(/<(?=\/?passage)/gi, "")
    .replace(/\s+/g, " ")
    .trim();
}

export const nameOf = ({ source }: SourceText) =>
  truncate(plain(source.address), 200).replaceAll('"', "%22") || "the user's words";

/** Each source once, in its own order, however many claims rest on it. `numbers` gives each statement's line. */
export function passagesOf(shown: ReadonlyMap<Statement, SourceText>, recipes: Recipes) {
  const numbers = new Map<Statement, number>();
  const passages = [...groupBy(shown.keys(), (statement) => shown.get(statement))].flatMap(([whole, statements]) =>
    whole
      ? [
          `<passage from="${nameOf(whole)}">`,
          ...about(whole, recipes.get(whole)),
          ...linesOf(whole, statements, numbers),
          "</passage>",
        ]
      : [],
  );
  return { text: passages.join("\n"), numbers };
}

function about({ source }: SourceText, recipe?: Recipe | null): string[] {
  const assumed = (source.assumptions ?? []).map(({ name, value }) => `${name} = ${value}`).join("; ");
  return [
    `Title: ${truncate(source.title, 200)}`,
    ...(recipe
      ? [`Computed by this ${recipe.language === "sql" ? "SQL" : "JavaScript"}: ${recipe.code.replaceAll("\n", " ⏎ ")}`]
      : []),
    ...(assumed ? [`It assumes: ${assumed}`] : []),
  ].map(plain);
}

function linesOf(whole: SourceText, statements: Statement[], numbers: Map<Statement, number>): string[] {
  const byPart = groupBy(statements, ({ part }) => part);
  const lines: string[] = [];
  const skip = () => lines.at(-1) !== GAP && lines.push(GAP);
  let [place, header] = ["", ""];
  for (const part of whole.parts) {
    const own = byPart.get(part);
    if (!own) {
      skip();
      continue;
    }
    const wanted = new Set(own.flatMap((each) => [each, each.row?.table.rows[0]]));
    const range = parseRange(part.locator);
    const here = range ? range.sheet && `sheet ${range.sheet}` : part.locator.replace("=", " ");
    if (here !== place) {
      lines.push(`(${plain(here)})`);
      [place, header] = [here, ""];
    }
    for (const statement of statementsOf(part)) {
      // Each part of a long sheet repeats its header.
      if (range && statement.isHeader && statement.text === header) continue;
      if (!wanted.has(statement)) {
        skip();
        continue;
      }
      const title = statement.isHeader && statement.row?.table.title;
      if (title && !lines.at(-1)?.endsWith(plain(title).slice(-20))) lines.push(`(table: ${plain(title)})`);
      if (statement.isHeader) header = statement.text;
      numbers.set(statement, numbers.size + 1);
      lines.push(`L${numbers.size}: ${plain(statement.text)}`);
    }
  }
  return lines;
}
