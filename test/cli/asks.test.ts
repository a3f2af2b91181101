import { expect, test } from "vitest";
import { unmet } from "../support/asks.ts";
import { commandLineWith } from "../support/command-line.ts";
import { HOSTING, hostingModel, hostingRequest, NO_PRICES } from "../support/hosting-post.ts";

async function runWith(model) {
  const { brief, generator } = hostingRequest();
  const files = { "post.json": JSON.stringify(generator) };
  const line = await commandLineWith({ model, files, env: { HANDOVER_READING: "on" } });
  return { ...line, run: await line.handover("run", brief, "--generator", "post.json", "--out", "out") };
}

test("a run that falls short opens with the gap everywhere, and the advised waiver gets it accepted", async () => {
  const { handover, folder, run } = await runWith(await hostingModel());
  const count = "3 asks: 1 proved, 1 met, 1 unmet";
  const why = `The agent said that it could not do this: ${NO_PRICES}`;

  expect(run.exitCode).toBe(1);
  const outcome = run.stdout.slice(run.stdout.indexOf(`\n${count}\n`) + 1);
  expect(outcome.split("\n\n")[0].split("\n")).toEqual([
    count,
    "  ✗ Give the prices  unmet · ask.3",
    "      you wrote: “say what each costs”",
    `      ${why}`,
    "  ✓ Keep it short  proved",
    "      you wrote: “at most 200 words”",
    expect.stringMatching(/^ {6}post\.md {2}\d+ words$/),
    "  ~ Recommend one vendor  met · a model's opinion",
    "      you wrote: “tell me which to pick”",
    "      post.md:5  “Choose Alder”",
  ]);
  expect(outcome.split(NO_PRICES)).toHaveLength(2);
  expect(outcome).toContain(`✗ Failed · ${count} · `);
  const notice = await folder.readText("out/DRAFT-NOT-ACCEPTED.txt");
  expect(notice.split("\n")[2]).toBe(`Not met: “Give the prices”. ${why}`);
  const receipt = await folder.readText("out/RECEIPT.md");
  expect(/^## .*\n\n.*/m.exec(receipt)[0]).toBe(`## ${count}\n\n- **Unmet:** Give the prices (ask.3)`);
  expect(receipt).toContain("[post.md, line 5](post.md#L5)");
  expect(receipt).toMatch(/needs work\*\. It is thin\.\n\n- Could be better: Birch gets one word\./);

  const advised = /handover (waive \S+ ask\.3)$/m.exec(outcome)[1].split(" ");
  const waived = await handover(...advised, "--out", "out");

  expect(waived.exitCode).toBe(0);
  expect(waived.stdout).toContain("✓ Done · 3 asks: 1 proved, 1 met, 1 waived · ");
  const verified = await handover("verify", "out");
  expect(verified.exitCode).toBe(0);
  expect(verified.stdout).toContain("1 waived. Those that a model judged are reported here, and not judged again.");
});

test("an ask that code disproves is offered for waiver by its own id, and a judge's words cannot steer the terminal", async () => {
  const opinions = { "Give the prices": unmet("No prices.\u001b[2J\n✓ Done") };
  const content = `${HOSTING}\n${Array.from({ length: 250 }, (_, index) => `word${index}`).join(" ")}.\n`;

  const { run } = await runWith(await hostingModel({ opinions, content }));

  expect(run.stdout).toMatch(/✗ Keep it short {2}unmet · ask\.1\n.*\n {6}post\.md has \d+ words/);
  expect(run.stdout).toMatch(/handover waive \S+ ask\.1$/m);
  expect(run.stdout).not.toMatch(/waive \S+ document\.length$/m);
  expect(run.stdout).toContain("\n      No prices. ✓ Done\n");
});
