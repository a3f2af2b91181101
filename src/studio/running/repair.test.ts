import { expect, test } from "vitest";
import { contextWith } from "../../../test/support/contexts.ts";
import { checkAndRepair } from "./repair.ts";

const result = (id, isFailed, more) => ({
  id,
  target: "deck.pptx",
  basis: "fact",
  required: true,
  files: [{ path: "deck.pptx", sha256: "0" }],
  state: isFailed ? "failed" : "passed",
  findings: isFailed ? [{ problem: `${id} fails.`, fix: "Mend it.", item: id }] : [],
  ...more,
});
const round = (breaksFigures) => ({
  checks: [result("figures", breaksFigures), result("design", true, { basis: "opinion", required: false })],
});

async function repairsOver(...rounds) {
  const { records, signal } = await contextWith({});
  const sent = [];
  await checkAndRepair({
    job: { tools: { records }, signal, trace() {} },
    draft: { checkpoint: () => async () => {} },
    maxRepairs: 3,
    inspect: async () => rounds.shift(),
    repair: async (findings) => void sent.push(findings),
  });
  return sent;
}

test("advice goes back once", async () => {
  expect(await repairsOver(round(false), round(false))).toEqual([expect.stringContaining("design fails.")]);
});

test("advice whose repair was undone goes back again, with what that repair broke", async () => {
  expect(await repairsOver(round(false), round(true), round(false))).toEqual([
    expect.stringContaining("design fails."),
    expect.stringMatching(/figures fails\..*design fails\./s),
  ]);
});
