import { type Ask, askStateInWords, asksInWords, type Evidence, gapsFirst } from "../../core/ask.ts";
import { evidenceInWords, quoteBeside, reasonInWords } from "../../core/ask-standing.ts";
import { targetInWords } from "../../core/paths.ts";
import type { Receipt } from "../../core/receipt.ts";
import { EVIDENCE_FOLDER } from "../../store/workspace.ts";
import { link, plain } from "./markdown-text.ts";
import { handedOverAs } from "./presentation.ts";

const LEGEND =
  "**Proved** is a fact that code checked. *Met* is a model's opinion, resting on evidence that code found in the work.";

/** The blocks with which RECEIPT.md opens: every ask, gaps first, with a link to its evidence. */
export function askBlocks(receipt: Receipt): string[] {
  const { asks } = receipt;
  if (asks.length === 0) return [];
  const items = gapsFirst(asks).map((ask) => itemOf(ask, receipt));
  const legend = asks.some(({ state }) => state === "met") ? [LEGEND] : [];
  return [`## ${asksInWords(asks)}`, items.join("\n"), ...legend];
}

function itemOf(ask: Ask, receipt: Receipt): string {
  const { id, text, state, revision, evidence } = ask;
  const word = askStateInWords(state).replace(/^./, (first) => first.toUpperCase());
  const quote = quoteBeside(ask);
  const reason = reasonInWords(ask);
  const details = [
    quote && `Asked as: “${plain(quote)}”`,
    reason && `Why: ${plain(reason)}`,
    ...evidence.map((each) => {
      const seen = plain(evidenceInWords(ask, each));
      return `Seen: ${[placeOf(each, receipt), seen].filter(Boolean).join(": ")}`;
    }),
  ];
  const remarks = revision > 1 ? `${id}, asked in revision ${revision}` : id;
  return [
    `- ${state === "met" ? `*${word}:*` : `**${word}:**`} ${plain(text)} (${plain(remarks)})`,
    ...details.filter(Boolean).map((line) => `  - ${line}`),
  ].join("\n");
}

/** A link only to what the hand-over holds, under the name that it has there. */
function placeOf({ at }: Evidence, { files, evidence }: Receipt): string {
  const { path, line, cell, slide, page, viewport, scenario, screenshot } = at;
  const names = path === undefined ? [] : [handedOverAs(path, false), handedOverAs(path, true)];
  const file = names.find((name) => files.some((each) => each.path === name));
  const picture = screenshot && evidence.find((each) => each.path === `${EVIDENCE_FOLDER}/${screenshot}`)?.path;
  const label = [
    file ?? (path && targetInWords(path)),
    line && `line ${line}`,
    cell,
    slide && `slide ${slide}`,
    page && `page ${page}`,
    viewport,
    scenario && `scenario “${scenario}”`,
  ]
    .filter(Boolean)
    .join(", ");
  if (picture) return link(label || "screenshot", picture);
  return file ? link(label, file, line ? `L${line}` : undefined) : plain(label);
}
