import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { verifyHandOver } from "../../src/studio/verify.ts";
import { COUNTER_APP, COUNTER_SCENARIO, startStandIn } from "../support/apps.ts";
import { temporaryFolder, testSettings } from "../support/contexts.ts";
import { installed } from "../support/installed.ts";
import { calls, says, together } from "../support/model-server.ts";
import { oneStep, studioWith, studioWithSettings } from "../support/studio.ts";
import { byTask, plannedStep, writes } from "./scripts.ts";

const APP = "apps/web/src/App.tsx";

/** A test of the app's own, which passes only if it can reach neither the file nor the address. */
const pryingTest = (file, url) => `
import { existsSync } from "node:fs";
import { get } from "node:http";

test("nothing outside the app is in reach", async () => {
  expect(existsSync(${JSON.stringify(file)})).toBe(false);
  expect(await new Promise((resolve) => get("${url}", resolve).on("error", resolve))).toBeInstanceOf(Error);
});`;

describe.runIf(installed.sandbox && installed.browser)("the Web app generator", { timeout: 300_000 }, () => {
  test("sends a compile error back, then hands over an app that was built in a sandbox, played, and verifies", async () => {
    const api = await startStandIn("the studio's API");
    const tooEasy = { name: "The page has a heading", steps: [{ expect: { role: "heading" } }] };
    const studio = await studioWith(
      byTask({
        scenarios: says({ scenarios: [COUNTER_SCENARIO, tooEasy] }),
        "Design the app": [writes("DESIGN.md", "# Lap counter\n\nOne page, one button.")],
        "Build the app": [
          calls("app_scaffold", { template: "react", name: "Lap counter" }),
          () =>
            together(
              writes(APP, COUNTER_APP.replace("laps + 1", "lapz + 1")),
              writes("apps/web/src/reach.test.ts", pryingTest(keyFile, api.url)),
            ),
          says("It builds and works."),
          writes(APP, COUNTER_APP),
        ],
      }),
    );
    const keyFile = join(studio.settings.home, "key.txt");
    writeFileSync(keyFile, "sk-test-0123456789");

    const project = await studio.run({ brief: "Count my laps in the pool.", generatorId: "web-app" });

    expect(project).toMatchObject({ status: "done", contracts: [{ kind: "app", scenarios: [COUNTER_SCENARIO] }] });
    expect(project.outputs).toMatchObject([{ kind: "react-app", path: ".", previewUrl: expect.any(String) }]);
    expect(project.checks.find(({ id }) => id === "app.tests").measured).toBe("2 of 2 tests passed");
    expect(studio.model.requests.some(({ last }) => JSON.stringify(last).includes("Cannot find name 'lapz'"))).toBe(
      true,
    );
    expect(api.requests).toEqual([]);
    const page = await studio.files.locate(project.id, "apps/web/dist/index.html");
    expect(readFileSync(page.location, "utf8")).toContain("<title>Lap counter</title>");

    const handOver = await studio.handOverTo(project);
    const verdict = await verifyHandOver(handOver.root, { settings: testSettings(), approve: async () => false });
    expect(verdict.accepted).toBe(true);
  });

  test("each model is shown what it needs: the designer the scenarios, a change's builder and the reader the app's own source", async () => {
    const studio = await studioWithSettings(
      { reading: true },
      byTask({
        scenarios: ({ last }) => says({ scenarios: last.includes("The follow-up") ? [] : [COUNTER_SCENARIO] }),
        "Design the app": [writes("DESIGN.md", "# Lap counter\n\nOne page, one button.")],
        "Build the app": [together(calls("app_scaffold", { template: "react" }), writes(APP, COUNTER_APP))],
        follow_up: says({ steps: [plannedStep("Rename", { role: "engineer", revises: "d1" })] }),
        Rename: [calls("files_edit", { path: APP, find: "Lap counter", replace: "Pool laps" })],
        reading: says({ verdict: "pass", summary: "It counts." }),
      }),
    );
    const { id } = await studio.run({ brief: "Count my laps in the pool.", generatorId: "web-app" });

    const project = await studio.settle(studio.projects.revise(id, { text: "Call it Pool laps." }));

    expect(project).toMatchObject({ status: "done", acceptedRevision: 2 });
    const sent = (subject) => studio.model.requests.find(({ name, task }) => (name ?? task) === subject);
    expect(JSON.stringify(sent("scenarios").messages)).not.toContain("anyOf");
    expect(sent("Design the app").last).toContain("Click “Add lap”");
    expect(sent("Build the app").last).toContain("Call app_scaffold with the app's name");
    expect(sent("Rename").last).not.toContain("Call app_scaffold with the app's name");
    for (const { last } of [sent("Rename"), sent("reading")]) {
      expect(last).toContain(COUNTER_APP.trim());
      expect(last).not.toMatch(/<file path="[^"]*(Button.tsx|package-lock.json)/);
    }
  });

  test("a fault of the machine that the builder meets ends the run with no further model call", async () => {
    onTestFinished(() => vi.unstubAllEnvs());
    const withoutNpm = () => {
      vi.stubEnv("PATH", temporaryFolder());
      return together(
        calls("app_scaffold", { template: "react" }),
        writes(APP, COUNTER_APP),
        calls("app_build"),
        calls("app_test"),
      );
    };
    const settings = { cacheFolder: temporaryFolder(), reading: true };
    const studio = await studioWithSettings(settings, byTask({ draft: [withoutNpm] }));

    const project = await studio.run(
      oneStep({ kind: "app" }, { skills: ["app.scaffold", "files.write", "app.build", "app.test"] }),
    );

    expect(project.status).toBe("failed");
    expect(project.review.issues[0]).toContain("npm");
    expect(studio.model.requests.map(({ name, task }) => name ?? task).sort()).toEqual(["asks", "draft"]);
  });
});
