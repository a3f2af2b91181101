import { z } from "zod";
import type { Contract } from "../../core/contract.ts";
import { HandoverError, parseInput } from "../../core/errors.ts";
import { type CheckedFigure, doubtfulFirst, type FileVerdict, FOUND_IS_NOT_RIGHT } from "../../core/file-check.ts";
import type { Settings } from "../../core/settings.ts";
import { ContractSchema } from "../../kinds/index.ts";
import { readYamlFile } from "../../library/yaml.ts";
import { checkTarget, TARGETS } from "../../studio/check-target.ts";
import type { Caller } from "../../studio/standalone.ts";
import { verifyHandOver } from "../../studio/verify.ts";
import { answer, type Tools } from "./context.ts";

const FIGURES_LISTED = 100;

export const ContractInput = z
  .union([z.string(), z.looseObject({})])
  .optional()
  .describe('A contract file\'s path, or a contract: {"kind":"document","path":"post.md","length":{"min":800}}');

export async function contractOf(given: z.infer<typeof ContractInput>): Promise<Contract | undefined> {
  if (typeof given === "string") return readYamlFile(ContractSchema, given);
  return given && parseInput(ContractSchema, given, "The contract", "Correct it as docs/generators.md describes.");
}

export const checkTools: Tools = (server, { settings }) => {
  server.registerTool(
    "check",
    {
      description: `Check anyone's work with code, and no model: ${TARGETS}. Each finding says what is wrong and how to mend it. With sources, every figure of a document, deck or PDF is looked for in them.`,
      inputSchema: z.object({
        target: z.string(),
        sources: z.array(z.string()).optional().describe("Paths of the files that its figures should come from."),
        read: z
          .boolean()
          .optional()
          .describe("Also have the user's model place, derive and judge the figures. It costs money."),
        budget: z.number().positive().optional().describe("The most that the reading may cost, in US dollars."),
        contract: ContractInput,
        brief: z.string().optional().describe("Takes the contract from a brief's own words."),
        template: z.string().optional().describe("The theme or .pptx file that a deck must use."),
        hosts: z.array(z.string()).optional().describe("Outside hosts that its pages may load from."),
      }),
    },
    ({ target, contract, ...options }, { mcpReq }) =>
      answer(() =>
        judge(settings(), mcpReq.signal, async (caller) =>
          checkTarget(target, { ...caller, ...options, contract: await contractOf(contract) }),
        ),
      ),
  );

  server.registerTool(
    "verify",
    {
      description: "Check a hand-over's folder or zip against its receipt, and run its checks again.",
      inputSchema: z.object({ path: z.string() }),
    },
    ({ path }, { mcpReq }) => answer(() => judge(settings(), mcpReq.signal, (caller) => verifyHandOver(path, caller))),
  );
};

/** The calling agent cannot approve running its own code unconfined. Hashes and pictures would only fill its window. */
async function judge(settings: Settings, signal: AbortSignal, inspect: (caller: Caller) => Promise<FileVerdict>) {
  const unasked: string[] = [];
  const approve: Caller["approve"] = async ({ action }) => {
    if (settings.mode !== "auto") unasked.push(action);
    return settings.mode === "auto";
  };
  const { checks, figures, ...verdict } = await inspect({ settings, signal, approve });
  const brief = { ...verdict, checks: checks.map(({ files, pictures, ...check }) => check) };
  if (unasked.length === 0) return figures ? { ...brief, ...someOf(figures) } : brief;
  throw new HandoverError({
    code: "approval-needed",
    kind: "setup",
    problem: `Handover needs the user's approval to ${unasked[0]}.`,
    fix: "Ask the user to run this check on a terminal, or to start the server as `handover mcp --auto`.",
  });
}

/** Those that need attention come first, each with its best place. */
function someOf(all: CheckedFigure[]) {
  const figures = doubtfulFirst(all)
    .slice(0, FIGURES_LISTED)
    .map(({ span, places, ...figure }) => ({ ...figure, places: places.slice(0, 1) }));
  return { figures, figuresLeftOut: all.length - figures.length, meaning: FOUND_IS_NOT_RIGHT };
}
