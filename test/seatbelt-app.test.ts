import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { probeBubblewrap } from "../src/host/sandbox/bubblewrap.ts";
import { probeSeatbelt } from "../src/host/sandbox/seatbelt.ts";
import { askPreview, liveAt } from "./previews/small-app.ts";
import { byTask, writes } from "./runs/scripts.ts";
import { NOTES_APP } from "./support/apps.ts";
import { installed } from "./support/installed.ts";
import { calls, says, startModel } from "./support/model-server.ts";
import { confinesByBubblewrap } from "./support/seatbelt.ts";
import { serverWith } from "./support/server.ts";
import { oneStep } from "./support/studio.ts";

vi.mock("../src/host/sandbox/bubblewrap.ts", { spy: true });

const APP = "apps/web/src/App.tsx";
const SAVING = {
  name: "A note is saved",
  steps: [{ fill: "Note", with: "Rye" }, { click: "Save" }, { expect: "Rye" }],
};

// On a Mac the other tests of apps run in Seatbelt itself.
test.runIf(process.platform === "linux" && installed.sandbox && installed.browser)(
  "the macOS way of sandboxing builds, tests, plays and previews a full-stack app",
  { timeout: 400_000 },
  async () => {
    const program = confinesByBubblewrap();
    vi.mocked(probeBubblewrap).mockImplementation((home) => probeSeatbelt(home, program));
    const draft = [calls("app_scaffold", { template: "fullstack" }), writes(APP, NOTES_APP), says("Notes are saved.")];
    const { studio, run, listen } = await serverWith({ model: await startModel(byTask({ draft })) });
    const origin = await listen();
    const contract = { kind: "app", scenarios: [SAVING], maxRepairs: 0 };

    const { id, status, checks } = await run(oneStep(contract, { skills: ["app.scaffold", "files.write"] }));

    expect(await vi.mocked(probeBubblewrap).mock.results.at(-1).value).toMatchObject({
      detail: expect.stringContaining("Seatbelt"),
    });
    expect(checks.filter(({ required, state }) => required && state !== "passed")).toEqual([]);
    expect(status).toBe("done");

    const live = liveAt(origin, id);
    await live.start();
    const ask = async (path) => (await askPreview(origin, (await live.state()).url, path)).body;
    expect(await ask("/api/notes")).toBe("[]");
    expect(await ask("/src/App.tsx")).toContain("Kitchen notes");
    writeFileSync(join(studio.files.workingCopy(id), APP), NOTES_APP.replace("Kitchen", "Pantry"));
    await expect.poll(() => ask("/src/App.tsx")).toContain("Pantry notes");
  },
);
