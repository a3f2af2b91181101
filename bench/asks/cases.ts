import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "yaml";

const FOLDER = new URL("cases/", import.meta.url);

/** Each case has a brief, a good text, and one that quietly drops an ask. Public briefs are read from `briefsFolder`. */
export function loadCases(briefsFolder) {
  return readdirSync(FOLDER)
    .sort()
    .map((name) => {
      const id = basename(name, ".yaml");
      const { source, brief, good, dropped } = parse(readFileSync(new URL(name, FOLDER), "utf8"));
      return {
        id,
        brief: brief ?? publicBrief(join(briefsFolder, source), id),
        texts: { good, dropped: dropped.text ?? dropped.edits.reduce(edited, good) },
        droppedAsk: dropped.ask,
      };
    });
}

function publicBrief(file, id) {
  const rows = readFileSync(file, "utf8").trim().split("\n");
  const row = rows.map((line) => JSON.parse(line)).find((each) => each.id === id);
  if (!row) throw new Error(`${file} has no brief ${id}.`);
  return row.brief;
}

function edited(text, { find, replace }) {
  const pieces = text.split(find);
  if (pieces.length !== 2) throw new Error(`“${find}” must occur once, and occurs ${pieces.length - 1} times.`);
  return pieces.join(replace);
}
