import { describe, expect, test } from "vitest";
import { checkPages } from "../../src/kinds/app/checks/pages/check-pages.ts";
import { checkScenarios } from "../../src/kinds/app/checks/scenarios/index.ts";
import { appKind } from "../../src/kinds/app/index.ts";
import { scaffold } from "../../src/kinds/app/make/scaffold.ts";
import { COUNTER_APP, COUNTER_SCENARIO } from "../support/apps.ts";
import { contextWith } from "../support/contexts.ts";
import { picture } from "../support/decks.ts";
import { installed } from "../support/installed.ts";
import { browserBench, html, judged } from "./support.ts";

const APP = "apps/web/src/App.tsx";
const { tools, serve } = browserBench();

async function projectWith(contents, scenarios) {
  const context = await contextWith(contents, { contract: { kind: "app", scenarios }, checks: [] });
  await scaffold(context.workspace, "react");
  return { ...context, files: await context.workspace.snapshot(), read: (path) => context.workspace.read(path) };
}

const labelsOf = ({ parts }) => parts.map(({ label }) => label);

test("where there is no app there is nothing to show", async () => {
  expect(await appKind.show(await contextWith({ "post.md": "# Laps" }, { contract: { kind: "app" } }))).toBeNull();
});

test("the judge reads an app's own source and README, and no account of it; a document beside it is left to be shown", async () => {
  const project = await projectWith({
    [APP]: COUNTER_APP,
    "apps/web/src/laps.ts": "export const LENGTH = 25;",
    "apps/web/src/laps.test.ts": "// It has a dark mode.",
    "DESIGN.md": "It has a dark mode.",
    "research/pools.md": "It has a dark mode.",
    "launch-post.md": "# Count your laps",
  });

  const shown = await appKind.show(project);

  expect(labelsOf(shown)).toEqual([APP, "apps/web/src/laps.ts", "README.md", "Other files of the app"]);
  expect(shown.parts[0]).toMatchObject({ at: { path: APP, line: 1 }, text: COUNTER_APP });
  expect(shown.parts.at(-1).text).toContain("apps/web/src/laps.test.ts");
  expect(JSON.stringify(shown)).not.toContain("dark mode");
  expect([...project.files.keys()].filter((path) => !shown.covers.includes(path))).toEqual(["launch-post.md"]);
});

test("results from before words were kept give the steps and the pictures that remain", async () => {
  const project = await projectWith({}, [COUNTER_SCENARIO]);
  await project.records.write("screenshots/home.png", picture(9));
  const passed = (id, label, record) => ({ id, state: "passed", findings: [], pictures: [{ label, record }] });
  const checks = [
    passed("page.blank-page", "/ at 1280 × 800", "screenshots/home.png"),
    passed("app.scenarios", COUNTER_SCENARIO.name, "screenshots/gone.png"),
  ];

  const [page, scenario] = (await appKind.show({ ...project, checks })).parts;

  expect(page).toMatchObject({ at: { page: "/" }, picture: "screenshots/home.png" });
  expect(scenario.text).toMatch(/1\. Click “Add lap”.*Passed/s);
  expect(scenario.picture).toBeUndefined();
});

test("a scenario that was never played is not shown", async () => {
  const project = await projectWith({}, [COUNTER_SCENARIO]);
  const checks = await checkScenarios([COUNTER_SCENARIO], { notRun: "The app did not build." }, tools, judged);

  expect(JSON.stringify(await appKind.show({ ...project, checks }))).not.toContain("Add lap");
});

describe.runIf(installed.browser)("the screens", () => {
  async function partsOf(routes, grants = tools.grants) {
    const project = await projectWith({});
    const site = await serve(routes);
    const checks = await checkPages({ url: site.origin }, { ...tools, grants, records: project.records }, judged);
    return { site, parts: (await appKind.show({ ...project, checks })).parts };
  }

  test("of pages that differ only below the picture's edge keep their own words, at no further load", async () => {
    const tall = (end) => html(`<h1>Pool</h1><a href="/fees">Fees</a><p style="margin-top:4000px">${end}</p>`);

    const { site, parts } = await partsOf({ "/": tall("Open at six"), "/fees": tall("Four euros") });

    expect(parts.slice(0, 3)).toMatchObject([
      { at: { page: "/" }, text: expect.stringContaining("Open at six") },
      { at: { page: "/fees" }, text: expect.stringContaining("Four euros") },
      { at: { page: "/", viewport: "390 × 844" }, text: expect.not.stringContaining("Open at six") },
    ]);
    expect(site.requests.filter((url) => url === "/fees")).toHaveLength(2);
  });

  test("are kept without a granted secret, and say where a long page was cut", async () => {
    const page = html(`<h1>Key tide-0123456789</h1>${"<p>One more length of the pool.</p>".repeat(600)}`);

    const { parts } = await partsOf({ "/": page }, { hosts: [], secrets: { KEY: "tide-0123456789" } });

    expect(parts[0].text).toMatch(/Key \[redacted\].*\[The page goes on\.\]$/s);
    expect(parts[0].text.length).toBeLessThan(8200);
  });
});

test.runIf(installed.sandbox && installed.browser)(
  "a built app is shown by its pages and by what each scenario did and left on screen",
  { timeout: 300_000 },
  async () => {
    const reset = { name: "The count is reset", steps: [{ click: "Reset" }, { expect: "swum 0 laps" }] };
    const project = await projectWith({ [APP]: COUNTER_APP }, [COUNTER_SCENARIO, reset]);
    const checks = await appKind.check(project);

    const { parts } = await appKind.show({ ...project, checks });

    const [page, phone, counted, failed, source] = parts;
    expect(page).toMatchObject({ at: { page: "/", screenshot: page.picture } });
    expect(page.text).toMatch(/swum 0 laps today.*button "Add lap"/s);
    expect((await project.records.read(phone.picture)).readUInt32BE(16)).toBe(390);
    expect(counted.text).toMatch(/2\. Reload the page.*Passed.*swum 1 laps today/s);
    expect(failed.text).toMatch(/Failed.*Step 1 \(Click “Reset”\) failed.*reads as in “Page \/”/s);
    expect(source.at).toEqual({ path: APP, line: 1 });
    expect(parts.at(-1).text).toContain("1 of 1 test");
    expect(checks.find(({ id }) => id === "app.scenarios")).toMatchObject({
      found: [{ item: COUNTER_SCENARIO.name, at: { scenario: COUNTER_SCENARIO.name, screenshot: counted.picture } }],
      findings: [{ item: reset.name, at: failed.at }],
    });
  },
);
