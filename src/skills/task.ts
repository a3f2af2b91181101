import { z } from "zod";
import { defineSkill } from "../agent/skill.ts";
import { MAX_ASK_CHARACTERS } from "../core/ask.ts";
import { truncate } from "../core/words.ts";

const MAX_REASON_CHARACTERS = 1000;

/** Every task has it, so that falling short honestly is always open to an agent. */
export const cannotSkill = defineSkill({
  id: "task.cannot",
  description:
    "Tell the user that something they asked for cannot be done, as when its data is missing. The work is then not accepted without their consent.",
  input: z.object({
    what: z.string().trim().min(1).describe("One ask, copied from the list of asks or from the brief"),
    why: z.string().trim().min(1).describe("What is missing, for the user"),
  }),
  async run(input, { reportGap }) {
    const gap = { what: truncate(input.what, MAX_ASK_CHARACTERS), why: truncate(input.why, MAX_REASON_CHARACTERS) };
    reportGap(gap);
    return {
      text: "The user will be told. Do the rest of your task, and make nothing up in its place.",
      summary: truncate(`Cannot do “${gap.what}”: ${gap.why}`, 300),
    };
  },
});
