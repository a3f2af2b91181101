import type { CheckResult } from "../../../core/check.ts";
import { hashesOf } from "../../../evidence/check.ts";
import { reviewClaims } from "../../../review/claims.ts";
import type { ReviewContext } from "../../kind.ts";
import { buildOf, deckPathOf } from "../builds.ts";
import type { DeckContract } from "../spec/contract.ts";

/** Claims are read in the Markdown that the deck was built from, where their citations are. */
export async function reviewDeckClaims(context: ReviewContext<DeckContract>): Promise<CheckResult[]> {
  const { files, records, workspace } = context;
  const target = await deckPathOf(context);
  const inputs = (await buildOf(target, files, records))?.inputs.map(({ path }) => path) ?? [];
  const [path] = inputs;
  if (!path || !files.has(path)) return [];
  const judged = { target, files: hashesOf(files, [target, ...inputs]) };
  return reviewClaims({ path, text: await workspace.readText(path) }, context, judged);
}
