import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Workspace } from "../../src/store/workspace.ts";
import { says } from "../support/model-server.ts";
import { oneStep, studioWith } from "../support/studio.ts";
import { byTask, gate, plannedStep, post, writes } from "./scripts.ts";

const POST = "One stays.\n\nTwo stays.\n";
/** Refusals that leave the user's text where it was, and say so. */
const REFUSALS = ["still-running", "changed-since", "unsaved-edits", "already-done", "no-such-conflict"];

const line = fc.constantFrom(0, 2);
const steps = fc.array(
  fc.oneof(
    { weight: 4, arbitrary: fc.record({ act: fc.constant("disk"), line, spoils: fc.boolean() }) },
    {
      weight: 4,
      arbitrary: fc.record({
        act: fc.constant("page"),
        line,
        spoils: fc.boolean(),
        back: fc.nat(2),
        merge: fc.boolean(),
      }),
    },
    { weight: 3, arbitrary: fc.record({ act: fc.constant("followUp"), line, rewrites: fc.boolean() }) },
    { weight: 2, arbitrary: fc.record({ act: fc.constant("restore"), back: fc.nat(3) }) },
    { weight: 2, arbitrary: fc.record({ act: fc.constant("settle"), keep: fc.constantFrom("current", "other") }) },
    { weight: 6, arbitrary: fc.record({ act: fc.constantFrom("recheck", "resume", "letItEnd", "stop") }) },
  ),
  { minLength: 6, maxLength: 14 },
);

const onPage = { act: "page", line: 0, spoils: true, back: 0 };
const onTheDisk = { act: "disk", line: 0 };
/** Orders that chance seldom draws. */
const RARE = [
  [onPage, { act: "resume" }],
  [onPage, onTheDisk, { act: "recheck" }],
  [onTheDisk, onPage, { ...onTheDisk, line: 2 }, { act: "settle", keep: "other" }],
  [{ act: "followUp", line: 0 }, onTheDisk, { act: "letItEnd" }, { act: "settle", keep: "current" }],
];

/** Each save writes a paragraph anew, with a word of its own to look for. One that spoils fails the contract. */
function withWord(text, at, word, spoils) {
  const lines = text.split("\n");
  lines[at] = `${word} stays.`;
  return lines.join("\n").replaceAll("stays", spoils ? "goes" : "stays");
}

const wordsIn = (texts) => texts.join(" ").split(/\s+/);

test("after any edits, follow-ups, restores and rechecks, every word that the user saved is in a revision or on the disk", async () => {
  const turns = {
    draft: [writes("post.md", POST)],
    follow_up: says({ steps: [plannedStep("change", { revises: "d1" })] }),
  };
  const script = byTask(turns);
  const studio = await studioWith((request) =>
    request.task?.startsWith("Repair") && request.turn === 0 ? writes("post.md", POST) : script(request),
  );
  const { projects, files } = studio;
  const seen = { conflicts: 0, failed: 0, duringRun: 0 };

  await fc.assert(
    fc.asyncProperty(steps, async (sequence) => {
      const { id } = await studio.run(oneStep(post({ terms: ["stays"], maxRepairs: 0 })));
      const workingCopy = new Workspace(files.workingCopy(id));
      const onDisk = join(workingCopy.root, "post.md");
      const textOf = async (path, revision) => readFile((await files.locate(id, path, revision)).location, "utf8");
      const earlier = async (back) => Math.max(1, (await projects.get(id)).revision - back);
      const saved = new Set();
      async function wordsInRevisions() {
        const texts = [];
        for (const { number } of await projects.revisions(id))
          for (const { path } of await files.list(id, number)) texts.push(await textOf(path, number));
        return wordsIn(texts);
      }
      let held = null;
      const letItEnd = async () => {
        held?.open();
        held = null;
        const { conflicts, status } = await projects.settled(id);
        expect(status === "done" && conflicts.length > 0).toBe(false);
        seen.conflicts += conflicts.length;
        seen.failed += Number(status === "failed");
      };
      const acts = {
        letItEnd,
        recheck: () => projects.recheck(id),
        resume: () => projects.resume(id),
        restore: async ({ back }) => projects.restore(id, await earlier(back)),
        settle: ({ keep }) => projects.settle(id, { path: "post.md", keep }),
        stop: () => held && projects.stop(id).then(letItEnd),
        async disk({ line, spoils }, word) {
          const text = await readFile(onDisk, "utf8");
          // What the user types over in their own editor, before Handover was asked to take it in, is theirs to lose.
          const typedOver = text.split("\n")[line].split(" ")[0];
          if (!(await wordsInRevisions()).includes(typedOver)) saved.delete(typedOver);
          await writeFile(onDisk, withWord(text, line, word, spoils));
          saved.add(word);
          seen.duringRun += Number(held !== null);
        },
        async page({ line, spoils, back, merge }, word) {
          const base = await earlier(back);
          const content = withWord(await textOf("post.md", base), line, word, spoils);
          await projects.edit(id, { path: "post.md", content, merge, base: back > 0 ? base : undefined });
          saved.add(word);
        },
        async followUp({ line, rewrites }, word) {
          if (held) return;
          const text = rewrites ? POST : await textOf("post.md", await earlier(0));
          const turn = gate(writes("post.md", withWord(text, line, `agent-${word}`)));
          turns.change = [turn];
          await projects.revise(id, { text: `Add ${word}.` });
          held = turn;
          await turn.reached;
        },
      };

      for (const [index, step] of sequence.entries()) {
        await Promise.resolve(acts[step.act](step, `<word${index}>`)).catch((error) =>
          expect(REFUSALS).toContain(error.code),
        );
        if (!held) await letItEnd();
      }
      await letItEnd();

      const texts = await Promise.all((await workingCopy.list()).map((path) => workingCopy.readText(path)));
      const kept = [...wordsIn(texts), ...(await wordsInRevisions())];
      expect([...saved].filter((word) => !kept.includes(word))).toEqual([]);
    }),
    { seed: 12, numRuns: 30, endOnFailure: true, examples: RARE.map((sequence) => [sequence]) },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
});
