import { z } from "zod";
import { defineSkill, type Skill } from "../../../agent/skill.ts";
import { jsonSchemaOf } from "../../../model/structured.ts";
import type { EditContract } from "../spec/contract.ts";
import { formatOf } from "../spec/files.ts";

const MAX_BATCH = 200;

const part = z.int().positive().optional().describe("Which part of a long answer, from 1");

const outline = defineSkill({
  id: "office.outline",
  description: "List the parts of the user's file, or those under one address, each with its address.",
  input: z.object({ under: z.string().optional(), part }),
  run: async ({ under, part = 1 }, context) => (await import("./look.ts")).outline(under, part, context),
});

const read = defineSkill({
  id: "office.read",
  description: "Read parts of the user's file in full, with the changes so far.",
  input: z.object({
    addresses: z.array(z.string().trim().min(1)).min(1).describe("Addresses, or ranges of them"),
    part,
  }),
  run: async ({ addresses, part = 1 }, context) => (await import("./look.ts")).read(addresses, part, context),
});

const find = defineSkill({
  id: "office.find",
  description: "Find every place in the user's file that holds these very words.",
  input: z.object({ query: z.string().trim().min(1), part }),
  run: async ({ query, part = 1 }, context) => (await import("./look.ts")).find(query, part, context),
});

const batchOf = <Operation extends z.ZodType>(operation: Operation) =>
  z.object({
    changes: z
      .array(
        z.strictObject({
          ask: z.string().optional().describe("The id of the ask that it serves, such as ask.1"),
          operation,
          sources: z
            .array(z.string())
            .optional()
            .describe("The marks of the places that its new figures or facts come from"),
          formulas: z.array(z.string()).optional().describe("For each figure that you calculated: = (5.1 - 4.2) / 4.2"),
          assumed: z.string().optional().describe("For a figure that you propose or assume yourself: why"),
        }),
      )
      .min(1)
      .max(MAX_BATCH),
  });

const change = defineSkill({
  id: "office.change",
  description: "Make a batch of changes to the user's file, in order. If one cannot be made, none is.",
  input: batchOf(z.looseObject({ op: z.string() })),
  run: async ({ changes }, context) => (await import("./change.ts")).change(changes, context),
});

const withdraw = defineSkill({
  id: "office.withdraw",
  description: "Take back changes, and those that build on them, as if they had never been made.",
  input: z.object({ ids: z.array(z.string().trim()).describe("Such as c3") }),
  run: async ({ ids }, context) => (await import("./change.ts")).withdraw(ids, context),
});

const replace = defineSkill({
  id: "office.replace",
  description: "Replace words that stand once in the user's Word or PowerPoint file. In Word the change is tracked.",
  input: z.object({ path: z.string(), find: z.string().min(1), replace: z.string() }),
  run: async (input, context) => (await import("./change.ts")).replace(input, context),
});

export const editSkills: Skill[] = [outline, read, find, change, withdraw, replace];

export function skillsNeeded({ path = "" }: EditContract): string[] {
  return editSkills.filter((skill) => skill !== replace || formatOf(path) !== "sheets").map(({ id }) => id);
}

/** The agent is shown only the operations of its file's format. */
export async function skillsUnder({ path = "" }: EditContract): Promise<Skill[]> {
  const { operation } = await (await import("./editors.ts")).editorOf(path);
  return [{ ...change, parameters: jsonSchemaOf(batchOf(operation)) }];
}
