import { writeXlsx } from "../../src/formats/ooxml/workbook.ts";
import { Folder } from "../../src/store/folder.ts";
import { checkTarget } from "../../src/studio/check-target.ts";
import { temporaryFolder, testSettings } from "./contexts.ts";
import { says } from "./model-server.ts";

export function workbookOf(rows) {
  const cellOf = (cell) => (typeof cell === "number" ? { value: cell, written: String(cell) } : cell);
  return writeXlsx([{ name: "Routes", header: 0, remarks: [], rows: rows.map((row) => row.map(cellOf)) }]);
}

export const SOURCES = {
  "routes.xlsx": workbookOf([
    ["Route", "2023", "2024"],
    ["North", 1020400, 1130900],
    ["South", 880150, 947800],
    ["Total", 1900550, 2078700],
  ]),
  "review.md": [
    "Revenue rose to €5.1 million.",
    "The fleet used 14.2 GWh of electricity.",
    "The island route's result was −€120,000.",
    "Subsidies came to €900,000.",
    "The company employs 340 people.",
    "The longest route measures 10 miles.",
  ].join("\n\n"),
};

/** One figure of each standing: found, rounded, of another scale, calculated by nobody, assumed. */
export const REPORT = `# Ferries in 2024

We employ 340 people. The ferries carried 2.1 million passengers.

Revenue was €5.1 billion. The North grew 10.8%.

We assume that fares rise 3% a year.
`;

/** Checks the first of `files` against the others, or against SOURCES if it is the only one. */
export async function checkFiles(files, { settings = testSettings(), ...options } = {}) {
  const folder = new Folder(temporaryFolder());
  const all = Object.entries(Object.keys(files).length > 1 ? files : { ...files, ...SOURCES });
  for (const [path, content] of all) await folder.write(path, content);
  const [target, ...sources] = all.map(([path]) => `${folder.root}/${path}`);
  return checkTarget(target, { settings, approve: async () => false, sources, ...options });
}

export const statesOf = ({ figures }) => figures.map(({ text, state }) => `${text} ${state}`);

/**
 * A model for `read`. `point(figure, handle)` answers for a figure, where `handle(words)` is that of the line with those
 * words. `judge(claim)` gives a verdict, by default "supported".
 */
export function reader(point, judge = () => ({})) {
  return ({ text }) => {
    const prompt = text.replaceAll("\\n", "\n");
    const handle = (words) => new RegExp(`${words}.*?\\[\\^(\\w+)\\]`).exec(prompt)?.[1];
    const numbered = (word) => [...prompt.matchAll(new RegExp(`^${word} (\\d+): (.*)`, "gm"))];
    if (numbered("Claim").length === 0)
      return says({
        figures: numbered("Figure").map(([, n, figure]) => ({ figure: Number(n), ...point(figure, handle) })),
      });
    return says({
      verdicts: numbered("Claim").map(([, n, claim]) => ({ claim: Number(n), verdict: "supported", ...judge(claim) })),
    });
  };
}
