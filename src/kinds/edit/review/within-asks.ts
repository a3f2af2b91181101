import { z } from "zod";
import type { CheckResult } from "../../../core/check.ts";
import { messageOf, rethrowIfHalted } from "../../../core/errors.ts";
import { blocks } from "../../../core/standing.ts";
import { plural } from "../../../core/words.ts";
import { defineCheck, hashesOf, runChecks } from "../../../evidence/check.ts";
import { isSmallWindow, promptRoom } from "../../../model/tokens.ts";
import { inParts } from "../../../skills/parts.ts";
import type { ReviewContext } from "../../kind.ts";
import { changeLine } from "../change-lines.ts";
import { parseChangeList } from "../change-list.ts";
import { WITHIN_ASKS } from "../prompts.ts";
import { type Change, takenOf } from "../spec/changes.ts";
import type { EditContract } from "../spec/contract.ts";
import { changeListPathOf } from "../spec/files.ts";

const TIER = "standard";

const AnswerSchema = z.object({ beyond: z.array(z.object({ id: z.string(), reason: z.string() })) });

type Subject = { path: string; changes: Change[]; context: ReviewContext<EditContract> };

const withinAsks = defineCheck<Subject>({
  id: "edit.within-asks",
  claim: "A model finds no change that goes beyond its ask",
  basis: "opinion",
  required: false,
  applies: ({ changes }) => changes.length > 0,
  async inspect({ path, changes, context }) {
    try {
      const beyond = await changesBeyond(changes, context);
      const findings = changes.flatMap(({ id, effect }) => {
        const reason = beyond.find((each) => each.id === id)?.reason;
        if (reason === undefined) return [];
        const fix = "Withdraw it, or make a smaller change in its place. Keep it only if the ask needs it.";
        const problem = `Change ${id} (${effect.where}) may go beyond its ask. ${reason}`;
        return { at: { path }, item: id, problem, fix, fixOnPage: "Look at the change, and drop it if you agree." };
      });
      return { findings, measured: `${changes.length - findings.length} of ${plural(changes.length, "change")}` };
    } catch (error) {
      rethrowIfHalted(error, context.signal);
      return { notRun: `The changes could not be read. ${messageOf(error)}` };
    }
  },
});

async function changesBeyond(changes: Change[], { models, brief, asks }: Subject["context"]) {
  const opening = `## The brief\n${brief}\n\n## The asks\n${asks.map(({ id, text }) => `- ${id}: ${text}`).join("\n")}`;
  const lines = changes.map((change) => changeLine(change)).join("\n");
  const beyond: z.infer<typeof AnswerSchema>["beyond"] = [];
  for (const part of inParts(lines, promptRoom(await models.window(TIER)) / 2)) {
    const prompt = `${opening}\n\n## The changes\n${part}`;
    const question = { name: "within_asks", tier: TIER, system: WITHIN_ASKS, prompt, maxTries: 1 } as const;
    beyond.push(...(await models.structured({ ...question, schema: AnswerSchema })).beyond);
  }
  return beyond;
}

/** Code proves that a change names an ask. Only a reader can tell whether it keeps to it. */
export async function reviewWithinAsks(context: ReviewContext<EditContract>): Promise<CheckResult[]> {
  const { contract, files, workspace, facts, settings, models } = context;
  const { path = "" } = contract;
  const source = changeListPathOf(path);
  const isProved = facts.some(({ id, state }) => id === "edit.scope" && state === "passed") && !facts.some(blocks);
  if (!isProved || !settings.reading || !models.has(TIER) || isSmallWindow(await models.window(TIER))) return [];
  const changes = takenOf(parseChangeList(path, await workspace.read(source)));
  return runChecks([withinAsks], { path, changes, context }, { target: path, files: hashesOf(files, [path, source]) });
}
