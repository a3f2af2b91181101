const STRUCK = "~~[^\\n]+?~~";
const HIDDEN = "\\[hidden: [^\\]\\n]*\\]";
const SCALE = "\\[Axis ticks, not data: [^\\]\\n]*\\]";
/** The rest of a bracket, which may hold others. */
const BRACKETED = "(?:[^[\\]\\n]|\\[[^[\\]\\n]*\\])*\\]";

/** Struck and hidden words and the ticks of a drawn chart in stored text. An agent sees them, but they are no evidence. */
export const SET_ASIDE = new RegExp(`${STRUCK}|${HIDDEN}|${SCALE}`, "g");

/** What stands in a cell that a merged cell covers. */
export const MERGED = { above: "[merged with above]", left: "[merged with left]" };

/** All in a stored text that its file does not say. */
export const UNSAID = new RegExp(`${SET_ASIDE.source}|\\[merged with (?:above|left)\\]`, "g");

export function scaleMark(ticks: string[]): string {
  return `[Axis ticks, not data: ${ticks.join(" · ")}]`;
}

/** Stands first in a transcribed part, so that whoever opens the citation sees that a model read it. */
export const TRANSCRIBED_MARK = "[Read from a picture by a vision model]";

const MARKED = new RegExp(
  [
    `(?<struck>${STRUCK})`,
    `(?<hidden>${HIDDEN})`,
    `(?<comment>\\[Comment(?: by [^:[\\]\\n]{1,200})?: ${BRACKETED})`,
    `(?<picture>\\[Picture: ${BRACKETED})`,
  ].join("|"),
  "g",
);

const KINDS = ["struck", "hidden", "comment", "picture"] as const;

/** Words of a stored text, without the signs that mark them. `label` is what the signs say: "Comment by Ada". */
export type MarkedRun = { start: number; end: number; kind?: (typeof KINDS)[number]; label?: string };

/** A stored text as runs of words that are marked alike. */
export function markedRuns(text: string): MarkedRun[] {
  const runs: MarkedRun[] = [];
  let start = 0;
  for (const { 0: marked, index, groups = {} } of text.matchAll(MARKED)) {
    const kind = KINDS.find((each) => groups[each]);
    runs.push({ start, end: index });
    start = index + marked.length;
    const colon = marked.indexOf(": ");
    if (kind === "struck") runs.push({ kind, start: index + 2, end: start - 2 });
    else runs.push({ kind, label: marked.slice(1, colon), start: index + colon + 2, end: start - 1 });
  }
  return [...runs, { start, end: text.length }].filter((run) => run.kind || run.start < run.end);
}
