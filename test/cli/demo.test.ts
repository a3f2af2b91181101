// The app demo plays a game in real time, for minutes, so `npm run bench prefix` replays it instead.
import { expect, test } from "vitest";
import { commandLineWith } from "../support/command-line.ts";
import { temporaryFolder } from "../support/contexts.ts";
import { installed } from "../support/installed.ts";

async function replay(name, env) {
  const { handover, folder } = await commandLineWith({ env });
  const { exitCode, stdout, stderr } = await handover("demo", name, "--out", "out");
  expect(exitCode, stdout + stderr).toBe(0);
  expect(stdout).toMatch(/recording.*✓ Done/s);
  return { stdout, folder, verify: () => handover("verify", "out") };
}

test("the document demo is done with Node alone, says that it is a recording, and verifies", async () => {
  const nowhere = temporaryFolder();
  const { verify } = await replay("document", {
    PATH: nowhere,
    HANDOVER_BROWSER: `${nowhere}/chromium`,
    HANDOVER_SOFFICE: `${nowhere}/soffice`,
  });

  expect((await verify()).exitCode).toBe(0);
});

test.runIf(installed.browser)("the report demo catches the figure that it says was planted, and mends it", async () => {
  const { stdout, folder } = await replay("report");

  expect(stdout).toMatch(/planted.*Repair 1 of 2.*78%/s);
  expect(await folder.readText("out/board-report.md")).toContain("87% of customers");
});

test.runIf(installed.office)("the deck demo renders its eight slides", async () => {
  expect((await replay("deck")).stdout).toMatch(/Every slide renders +8 of 8 slides/);
});

test("an unknown demo is refused, with the names of the others", async () => {
  const { handover } = await commandLineWith();

  expect(await handover("demo", "opera")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/"opera".*document.*deck/s),
  });
});
