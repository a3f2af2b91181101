import type { SkillContext } from "../../../../agent/skill.ts";
import { save } from "../../../../skills/files/save.ts";
import type { DocumentContract } from "../../spec/contract.ts";
import { languageOf, mayBeIn } from "./language.ts";
import { countOf, pieceIn } from "./text.ts";

/** An agent's closing word is two or three sentences, and must never be taken for a short document. */
const LONGEST_CLOSING_WORD = 100;

/** Saves an answer that is plainly the missing document itself, so that it is checked like any other. */
export async function savePastedDocument(
  answer: string,
  contract: DocumentContract,
  context: SkillContext,
): Promise<string | null> {
  const { workspace, trace } = context;
  if (!contract.length || (await workspace.exists(contract.path))) return null;
  const piece = pieceIn(answer);
  const isLongEnough =
    countOf(piece, {}) > LONGEST_CLOSING_WORD && countOf(piece, contract.length) >= (contract.length.min ?? 0) / 2;
  if (!isLongEnough || piece.includes(contract.path)) return null;
  if (!(await mayBeIn(contract.language ?? languageOf(context.brief), piece))) return null;
  const { summary } = await save(contract.path, `${piece}\n`, "Saved the agent's answer as", context);
  trace({ kind: "tool", message: summary });
  return `${summary}.`;
}
