// Scores the reading of lengths against labelled briefs: npx tsx bench/lengths.ts FILE.jsonl
// A row is { id, brief, stated: { n, n2?, relation, exclusive?, unit } }.
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { readLength } from "../src/kinds/document/brief/length.ts";

type Stated = { n: number; n2?: number; relation: string; exclusive?: boolean; unit: string };

function expected({ n, n2, relation, exclusive, unit }: Stated) {
  const edge = exclusive ? 1 : 0;
  const slack = Math.round(n / 10);
  const bounds = {
    "at-least": { min: n + edge },
    "at-most": { max: n - edge },
    between: { min: n, max: n2 },
    about: { min: n - slack, max: n + slack },
  }[relation];
  return unit === "characters" ? { ...bounds, unit } : bounds;
}

const [file] = process.argv.slice(2);
if (!file) throw new Error("Name the file of labelled briefs.");
const rows: { id: string; brief: string; stated: Stated }[] = readFileSync(file, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const wrong = rows.filter(({ brief, stated }) => !isDeepStrictEqual(readLength(brief), expected(stated)));
for (const { id, brief, stated } of wrong) {
  console.log(`${id}: read ${JSON.stringify(readLength(brief))}, labelled ${JSON.stringify(stated)}\n  ${brief}`);
}
console.log(`${rows.length - wrong.length} of ${rows.length} lengths read as labelled.`);
