import { checksBesideAsks } from "../../core/ask-standing.ts";
import { ACTIONS } from "../../core/change-words.ts";
import type { CheckResult } from "../../core/check.ts";
import { targetInWords } from "../../core/paths.ts";
import type { Review } from "../../core/project.ts";
import type { Receipt } from "../../core/receipt.ts";
import { resultInWords, standingOf, tallyInWords } from "../../core/standing.ts";
import { formatNumber } from "../../core/words.ts";
import { contractInWords } from "../../kinds/contracts.ts";
import { dollars } from "../spend.ts";
import { fingerprintLine } from "./fingerprint.ts";
import { plain } from "./markdown-text.ts";
import { askBlocks } from "./receipt-asks.ts";

const bullets = (lines: string[]) => lines.map((line) => `- ${plain(line)}`).join("\n");

const list = (title: string, lines: string[]) => (lines.length > 0 ? [`## ${title}`, bullets(lines)] : []);

function table(title: string, head: string[], rows: string[][]): string[] {
  if (rows.length === 0) return [];
  return [
    `## ${title}`,
    [head, head.map(() => "---"), ...rows.map((row) => row.map(plain))]
      .map((row) => `| ${row.join(" | ")} |`)
      .join("\n"),
  ];
}

function checkRow(check: CheckResult): string[] {
  const { claim, target, measured, reason, findings } = check;
  return [resultInWords(check), claim, targetInWords(target), findings[0]?.problem ?? reason ?? measured ?? ""];
}

function changeTable({ original, changes = [] }: Receipt): string[] {
  if (!original || changes.length === 0) return [];
  const hasOldWords = changes.some(({ before }) => before !== undefined);
  const rows = changes.map(({ id, ask, askText, action, where, before = "", after, assumed, dropped }) => [
    id,
    askText ?? ask,
    where,
    `${ACTIONS[action]}${dropped ? " (dropped by the user, and not in the file)" : ""}`,
    ...(hasOldWords ? [before] : []),
    assumed ? `${after} (assumed: ${assumed})` : after,
  ]);
  const head = ["Id", "Ask", "Where", "What", ...(hasOldWords ? ["Before"] : []), "After"];
  return [...table(`Changes to ${plain(original.path)}`, head, rows), `The original's SHA-256 is ${original.sha256}.`];
}

function readingBlocks({ verdict, summary, strengths, issues, ambiguity }: Review): string[] {
  const remarks = [
    ...issues.map((issue) => `Could be better: ${issue}`),
    ...strengths.map((strength) => `Strength: ${strength}`),
    ...(ambiguity ? [`Left open: ${ambiguity.question}`] : []),
  ];
  return [
    "## The reading",
    `A model's opinion, which changes no status: *${verdict.replaceAll("-", " ")}*. ${plain(summary)}`,
    ...(remarks.length > 0 ? [bullets(remarks)] : []),
  ];
}

/** `drafts` are among the receipt's files. */
export function receiptSummary(receipt: Receipt, drafts: string[]): string {
  const { reading, tokens, cost } = receipt;
  const checks = checksBesideAsks(receipt);
  const standing = standingOf(receipt);
  const verdict = standing.accepted ? "Accepted" : `Not accepted (${receipt.status})`;
  const rows = (basis: CheckResult["basis"]) => checks.filter((check) => check.basis === basis).map(checkRow);
  const head = ["Result", "Claim", "Of", "Seen"];
  const blocks = [
    `# Receipt: ${plain(receipt.title)}`,
    `**${verdict}.** ${tallyInWords(checks) || "Nothing has been checked"}. Revision ${receipt.revision}, run ${plain(receipt.runId)}, ${receipt.issuedAt}.`,
    ...askBlocks(receipt),
    ...changeTable(receipt),
    "## The brief",
    receipt.brief
      .split(/\n+/)
      .map((line) => `> ${plain(line)}`)
      .join("\n>\n"),
    ...list(
      "What was promised",
      receipt.deliverables.map((each) => `${contractInWords(each.contract).join(". ")}: ${standing.statusOf(each)}.`),
    ),
    ...list("Changes to the contract", receipt.contractChanges),
    ...table("Facts, checked by code", head, rows("fact")),
    ...table("Hints, which are guesses by code", head, rows("hint")),
    ...table("Opinions of a model", head, rows("opinion")),
    ...(reading ? readingBlocks(reading) : []),
    ...list(
      "Waived by the user",
      receipt.waivers.map(
        ({ check, target, reason }) => `${check} on ${targetInWords(target)}${reason ? `: ${reason}` : ""}`,
      ),
    ),
    ...list("Notes", receipt.notes),
    ...table(
      "Files",
      ["Path", "SHA-256"],
      receipt.files.map(({ path, sha256 }) => [drafts.includes(path) ? `${path} (draft)` : path, sha256]),
    ),
    "## How it was made",
    `Models: ${plain(receipt.models.join(", ") || "none")}. ${formatNumber(tokens.total)} tokens${cost === null ? "" : `, ${dollars(cost)}`}.`,
    "Run `handover verify` on this folder to compare every file with its hash and run the checks of fact again. A receipt is not a signature: whoever can change the files can also write a new one.",
    fingerprintLine(receipt),
  ];
  return `${blocks.join("\n\n")}\n`;
}
