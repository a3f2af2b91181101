import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { barriersOn, useBrowser } from "../page/visitor.ts";
import { byTask, gate, plannedStep, writes } from "../runs/scripts.ts";
import { NOTES_APP } from "../support/apps.ts";
import { installed } from "../support/installed.ts";
import { calls, says, startModel } from "../support/model-server.ts";
import { oneStep } from "../support/studio.ts";

const visit = useBrowser();
const APP = "apps/web/src/App.tsx";

const frameOf = async (stage) => (await stage.locator("iframe").elementHandle()).contentFrame();

async function addNote(app, text) {
  await app.getByLabel("Note").fill(text);
  await app.getByRole("button", { name: "Save" }).click();
  await app.getByText(text).waitFor();
}

/** What a script in the app gets of the studio's page and API. */
function reachFrom(frame, studio) {
  return frame.evaluate(async (origin) => {
    const order = { method: "POST", mode: "no-cors", body: JSON.stringify({ brief: "Ordered by an app." }) };
    const attempts = [
      async () => parent.document.title,
      async () => (await fetch(`${origin}/api/studio/projects`, { credentials: "include" })).json(),
      async () => (await fetch("/api/settings")).json(),
      async () => void (await fetch(`${origin}/api/studio/projects`, order)),
    ];
    const results = await Promise.allSettled(attempts.map((attempt) => attempt()));
    return results.flatMap(({ value }) => (value && !value.error ? [value] : []));
  }, studio);
}

// A build is slow, so one app is followed from its first run to its deletion.
describe.runIf(installed.sandbox && installed.browser)("a full-stack app", { timeout: 400_000 }, () => {
  test("runs on the stage apart from the studio, follows its agent, and keeps its data over a revision", async () => {
    const stillWorking = gate(says("Renamed the page."));
    const model = await startModel(
      byTask({
        draft: [calls("app_scaffold", { template: "fullstack" }), writes(APP, NOTES_APP), says("Notes can be saved.")],
        follow_up: says({ steps: [plannedStep("rename")] }),
        rename: [writes(APP, NOTES_APP.replace("Kitchen notes", "Pantry notes")), stillWorking],
      }),
    );
    const { page, open, stage, studio, settings, get, call, origin, reaches } = await visit({ model });
    page.setDefaultTimeout(45_000);
    const app = stage.frameLocator("iframe");
    const request = oneStep({ kind: "app" }, { skills: ["app.scaffold", "files.write"] });
    await page.goto("/");
    await page.getByLabel("Brief", { exact: true }).fill("Next, a shopping list.");
    await page.getByRole("button", { name: "Theme", exact: true }).click();
    const { id, outputs } = await open({ ...request, mode: "auto" });

    await addNote(app, "Buy leeks");
    const studioOrigin = new URL(page.url()).origin;
    const frame = await frameOf(stage);
    const appUrl = frame.url();
    expect(studioOrigin).toMatch(/^http:\/\/studio\.handover\.localhost:/);
    expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
    expect(page.url()).not.toContain("#");
    expect(await page.evaluate(() => JSON.stringify(sessionStorage))).toContain("Next, a shopping list.");
    expect(appUrl).toMatch(/^http:\/\/app-[0-9a-f]{32}\.handover\.localhost:/);
    await frame.evaluate(() => localStorage.setItem("shelf", "top"));
    await frame.goto(`${appUrl}notes/42`);
    await app.getByText("Buy leeks").waitFor();
    expect(await reachFrom(frame, studioOrigin)).toEqual([]);
    expect(await reachFrom(frame, origin)).toEqual([]);
    expect((await get(outputs[0].previewUrl)).body).toContain('<div id="root">');

    expect(await studio.signals.list()).toMatchObject([
      { kind: "notice", question: "The app is finished. Its report and preview are ready." },
    ]);
    await stage.getByRole("link", { name: "Report" }).click();
    await stage.getByRole("heading", { name: "The app is finished" }).waitFor();
    await stage.getByText("npm install\nnpm run dev").waitFor();
    await stage.getByText("The dev server, running").waitFor();
    await addNote(app, "Only in the live preview");
    expect(await barriersOn(page)).toEqual([]);

    await studio.projects.revise(id, { text: "Call it Pantry notes." });
    await stillWorking.reached;
    await app.getByRole("heading", { name: "Pantry notes" }).waitFor();
    stillWorking.open();
    expect(await studio.projects.settled(id)).toMatchObject({ acceptedRevision: 2, editedPaths: [] });
    await page.goto(`${studioOrigin}/projects/${id}`);
    await reaches("Done");
    await app.getByRole("heading", { name: "Pantry notes" }).waitFor();
    await app.getByText("Buy leeks").waitFor();
    expect(await (await frameOf(stage)).evaluate(() => localStorage.getItem("shelf"))).toBe("top");

    const exported = (await studio.files.handOver(id)).entries.map(({ path }) => path);
    expect(exported.filter((path) => path.endsWith("notes.json"))).toEqual([]);
    expect(exported.filter((path) => /^finish-reports\/.*\.md$/.test(path))).toHaveLength(2);

    await page.route(/\.handover\.localhost/, (route) => route.abort("namenotresolved"));
    await page.goto(`${origin}/projects/${id}`);
    await app.getByText("Buy leeks").waitFor();
    await addNote(app, "Added without sibling hosts");
    expect(await stage.locator("iframe").getAttribute("sandbox")).toBe("allow-scripts allow-forms allow-popups");
    expect(await reachFrom(await frameOf(stage), origin)).toEqual([]);
    expect(await (await frameOf(stage)).evaluate(() => location.pathname)).toBe("/");
    expect((await studio.projects.list()).items).toHaveLength(1);
    await page.goto(outputs[0].previewUrl);
    await page.getByRole("heading", { name: "Kitchen notes" }).waitFor();
    expect(await page.evaluate(() => window.origin)).toBe("null");

    await page.goto("about:blank");
    const data = join(settings.current().home, "app-data", id);
    expect(existsSync(join(data, "app/notes.json"))).toBe(true);
    await call("DELETE", `/api/studio/projects/${id}`);
    expect(existsSync(data)).toBe(false);
    expect((await get("/", { host: new URL(appUrl).host })).statusCode).toBe(404);
  });
});
