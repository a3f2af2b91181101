// What the page weighs, and whether it stays smooth with a long trace and many projects, as ratios to a small studio.
// Usage: npx tsx bench/page.ts
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildServer } from "../src/server/build-server.ts";
import { appendTrace } from "../src/store/journal.ts";
import { titleColumns } from "../src/store/rows.ts";
import { openStore } from "../src/store/store.ts";
import { openStudio } from "../src/studio/open-studio.ts";
import { openSettings } from "../src/studio/settings/settings-store.ts";
import { builtPage, launchBrowser } from "../test/page/built-page.ts";
import { calls, says, serveModel } from "../test/support/scripted-model.ts";

const SIZES = [
  { events: 500, projects: 200 },
  { events: 20_000, projects: 5000 },
];
const FRAMES = 200;

const write = calls("files_write", { path: "post.md", content: "# Small teams\n\nSmall teams ship often.\n" });
const model = await serveModel(({ turn }) => (turn === 0 ? write : says("Written.")));
const [webRoot, browser] = await Promise.all([builtPage(), launchBrowser()]);

/** A real server with one real project, whose trace and whose rows are then multiplied. */
async function serverOf({ events, projects }) {
  const home = mkdtempSync(join(tmpdir(), "handover-bench-"));
  const settings = openSettings({
    env: {
      HANDOVER_HOME: home,
      HANDOVER_BASE_URL: model.baseUrl,
      HANDOVER_MODEL: "scripted",
      HANDOVER_SEARCH: "none",
      HANDOVER_READING: "off",
    },
  });
  const studio = await openStudio({ settings: settings.current, works: "all", attended: true });
  const step = {
    key: "draft",
    title: "Draft",
    instruction: "Write.",
    role: "writer",
    tier: "cheap",
    skills: ["files.write"],
    dependsOn: [],
  };
  const created = await studio.projects.create({
    brief: "A post.",
    generator: { id: "post", name: "Post", steps: [step] },
  });
  const { id, runId } = await studio.projects.settled(created.id);

  const store = await openStore({ home });
  await store.db.transaction().execute(async (transaction) => {
    const length = events - (await studio.events.list(id)).length;
    const entryOf = (index) => ({
      kind: "tool",
      task: "draft",
      message: `Read part ${index}`,
      detail: "Text. ".repeat(40),
    });
    await appendTrace(
      transaction,
      id,
      Array.from({ length }, (_, index) => ({ runId, entry: entryOf(index) })),
    );
    const row = await transaction.selectFrom("projects").selectAll().executeTakeFirstOrThrow();
    const stored = Object.entries(row).map(([name, value]) => [
      name,
      value && typeof value === "object" ? JSON.stringify(value) : value,
    ]);
    for (let number = 1; number < projects; number += 1) {
      await transaction
        .insertInto("projects")
        .values({ ...Object.fromEntries(stored), id: `p_${number}`, ...titleColumns(`Project ${number}`) })
        .execute();
    }
  });
  await store.close();

  const app = await buildServer({ studio, settings, webRoot });
  const origin = await app.listen({ host: "127.0.0.1", port: 0 });
  async function close() {
    await app.close();
    await studio.close();
    rmSync(home, { recursive: true });
  }
  return { origin, id, close };
}

/** Kilobytes of gzipped JavaScript that a fresh browser asks for until `ready` is shown. */
async function weightOf(url, ready) {
  const page = await browser.newPage();
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.body()));
  await page.goto(url);
  await page.getByText(ready).first().waitFor();
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  await page.close();
  return (bytes / 1000).toFixed(0);
}

/** Processor time of the page's main thread for each frame of scrolling, and how many rows were drawn at the end. */
async function scrolling(page, scroller, rows) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const before = await busy();
  await page.evaluate(`(async () => {
    const scroller = document.querySelector("${scroller}");
    scroller.scrollTop = scroller.scrollHeight;
    for (let frame = 0; frame < ${FRAMES}; frame += 1) {
      scroller.scrollTop -= 60;
      await new Promise(requestAnimationFrame);
    }
  })()`);
  return { ms: (((await busy()) - before) * 1000) / FRAMES, drawn: await page.locator(rows).count() };
}

async function measure({ origin, id }, { events, projects }) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(180_000);
  await page.goto(`${origin}/projects/${id}?task=draft`);
  await page
    .locator("#trace header")
    .getByText(`${events.toLocaleString("en-US")} events`)
    .waitFor();
  await page.locator(".trace").scrollIntoViewIfNeeded();
  const trace = await scrolling(page, ".trace", ".trace li");

  await page.goto(origin);
  await page.waitForFunction((count) => {
    scrollTo(0, document.body.scrollHeight);
    const list = document.querySelector(".virtual");
    return list?.offsetHeight >= count * list?.firstChild?.offsetHeight;
  }, projects);
  const list = await scrolling(page, "html", ".project-row");
  await page.close();
  return { events: trace, projects: list };
}

const results = [];
for (const size of SIZES) {
  const server = await serverOf(size);
  if (results.length === 0) {
    const project = `${server.origin}/projects/${server.id}`;
    console.log(`Home: ${await weightOf(server.origin, "Project 99")} kB of gzipped JavaScript (target 200)`);
    console.log(
      `A project's page, on its Revisions tab: ${await weightOf(`${project}?tab=revisions`, "Hand-over")} kB`,
    );
    console.log(`A project's page, with the Markdown viewer: ${await weightOf(project, "ship often")} kB`);
  }
  results.push(await measure(server, size));
  await server.close();
}
for (const subject of ["events", "projects"]) {
  const [small, large] = results.map((result) => result[subject]);
  console.log(
    `Scrolling ${SIZES[1][subject]} ${subject} ÷ ${SIZES[0][subject]}: ${(large.ms / small.ms).toFixed(2)} (${large.ms.toFixed(1)} ms ÷ ${small.ms.toFixed(1)} ms a frame; ${large.drawn} rows drawn)`,
  );
}
await browser.close();
await model.close();
