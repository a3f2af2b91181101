import { expect, test } from "vitest";
import { verifyHandOver } from "../../src/studio/verify.ts";
import { testSettings } from "../support/contexts.ts";
import { csv, projectOf, report, SAME_ORDER, sentence } from "../support/refreshing.ts";

/** All the text of a hand-over, and whether it verifies. */
async function sent({ studio, id }, options) {
  const folder = await studio.handOverTo({ id }, options);
  const { accepted } = await verifyHandOver(folder.root, { settings: testSettings(), approve: async () => true });
  const texts = await Promise.all((await folder.list()).map((path) => folder.readText(path)));
  return { accepted, text: texts.join() };
}

test("rows that an agent only looked at go along with whole attachments, and with no other choice", async () => {
  const work = await projectOf(sentence("Pay comes to 133,000[^q].", "[^q]: [Pay](query:Q2#A2)"), {
    files: { "pay.csv": csv(["Ann Lee,61000", "Bob Ray,72000"], "Name,Salary") },
    queries: ["SELECT * FROM pay", "SELECT SUM(Salary) AS Pay FROM pay"],
  });

  for (const attachments of [false, "cited", true]) {
    const { accepted, text } = await sent(work, { attachments });
    expect([accepted, text.includes("Bob Ray")]).toEqual([true, attachments === true]);
  }
});

test("a hand-over holds no data of the revisions before or after a refresh", async () => {
  const work = await report();
  await work.refresh({ "sales.csv": SAME_ORDER });

  for (const attachments of ["cited", true]) {
    const [first, second] = [
      await sent(work, { revision: 1, attachments }),
      await sent(work, { revision: 2, attachments }),
    ];
    expect([first.accepted, second.accepted]).toEqual([true, true]);
    expect(first.text).not.toMatch(/\b50100\b/);
    expect(second.text).not.toMatch(/\b48213\b/);
  }
});
