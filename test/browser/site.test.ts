import { describe, expect, test } from "vitest";
import { verdictOf } from "../../src/evidence/verdict.ts";
import { checkSite } from "../../src/kinds/app/checks/check-site.ts";
import { lookAtPage } from "../../src/kinds/app/checks/look-at-page.ts";
import { checkPages } from "../../src/kinds/app/checks/pages/check-pages.ts";
import { crawl } from "../../src/kinds/app/checks/pages/crawl.ts";
import { contextWith, testSettings } from "../support/contexts.ts";
import { installed } from "../support/installed.ts";
import { answers, browserBench, html, judged, redirects } from "./support.ts";

const { tools, serve } = browserBench();
const failures = (checks) => checks.filter(({ state }) => state === "failed");
const link = (path) => `<a href="${path}">${path}</a> `;

test("without a browser the page checks are not run, say how to get one, and accept nothing", async () => {
  const context = await contextWith({}, { settings: testSettings({ browserPath: "/nowhere/chrome" }) });

  const checks = await checkPages({ url: (await serve()).origin }, context, judged);

  expect(checks).toHaveLength(8);
  for (const check of checks)
    expect(check).toMatchObject({ state: "not-run", reason: expect.stringContaining("HANDOVER_BROWSER") });
  expect(verdictOf(checks).accepted).toBe(false);
});

test("a target that is no site is left to the other kinds", async () => {
  const { workspace } = await contextWith({ "notes.md": "# Notes" });

  expect(await checkSite(workspace.root, tools)).toBeNull();
  expect(await checkSite(`${workspace.root}/notes.md`, tools)).toBeNull();
});

describe.runIf(installed.browser)("in a browser", () => {
  test("the example site is accepted, with a screenshot of each page at each size and the hashes of its files", async () => {
    const contract = {
      kind: "app",
      scenarios: [{ name: "Hours", steps: [{ click: "Visit" }, { expect: "Saturday" }] }],
    };

    const checks = await checkSite("examples/site", { ...tools, contract });

    expect(verdictOf(checks).accepted).toBe(true);
    expect(checks).toHaveLength(9);
    const { pictures, files } = checks.find(({ id }) => id === "page.blank-page");
    expect(pictures.map(({ label }) => label)).toEqual([
      "/ at 1280 × 800",
      "/ at 390 × 844",
      "/visit.html at 1280 × 800",
      "/visit.html at 390 × 844",
    ]);
    expect((await tools.records.read(pictures[1].record)).readUInt32BE(16)).toBe(390);
    expect(files.map(({ path }) => path)).toContain("index.html");
  });

  test("faults on linked pages are found, each named once with its place", async () => {
    const outside = await serve();
    const site = await serve({
      "/": html(["/wide", "/gone", "/lost", "/members", "/away", "/logout", outside.origin].map(link).join("")),
      "/wide": html(`<div class="banner" style="width:700px">Summer sale</div>${link("/gone")}`),
      "/lost": html("<h1>Page not found</h1>"),
      "/members": answers(401),
      "/away": redirects(outside.origin),
    });

    const [http, overflow, ...others] = failures(await checkPages({ url: site.origin }, tools, judged));

    expect(http.findings.map(({ problem }) => problem)).toEqual([
      "The link “/gone” on / leads to /gone, which was answered with status 404.",
      "The link “/lost” on / leads to /lost, which says “Page not found”.",
    ]);
    expect(overflow.findings).toMatchObject([
      { at: { page: "/wide", viewport: "390 × 844", screenshot: expect.stringMatching(/\.png$/) } },
    ]);
    expect(overflow.findings[0].problem).toContain('<div class="banner"');
    expect(others.filter(({ required }) => required)).toEqual([]);
    expect(site.requests).not.toContain("/logout");
    expect(outside.connections).toBe(0);
  });

  test("a crawl that is cut opens unlike pages first, and says what it left", async () => {
    const { origin } = await serve({ "*": html(["/pots/1", "/pots/2", "/pots/3", "/about"].map(link).join("")) });

    const { visits, unopened } = await crawl(origin, tools, 3);

    expect(new Set(visits.map(({ url }) => new URL(url).pathname))).toEqual(new Set(["/", "/pots/1", "/about"]));
    expect(unopened).toEqual(["/pots/2", "/pots/3"]);
  });

  test("a picture on another host is a warning for anyone's site, and a fault in an app that must stand alone", async () => {
    const outside = await serve();
    const { origin: url } = await serve({ "/": html(`<h1>Pots</h1><img src="${outside.origin}/pot.png">`) });

    const anyones = await checkPages({ url }, tools, judged);
    const own = await checkPages({ url, selfContained: true }, tools, judged);

    expect(failures(anyones)).toMatchObject([{ id: "page.outside-requests", required: false }]);
    expect(failures(own).map(({ id }) => id)).toContain("page.broken-image");
    expect(outside.connections).toBe(0);
  });

  test("when the first page fails, no other check is counted as passed", async () => {
    const { origin } = await serve({ "/": answers(500, html("<h1>Sorry</h1>")) });

    const [http, ...others] = await checkSite(origin, tools);

    expect(http.findings).toMatchObject([{ problem: "/ was answered with status 500." }]);
    expect(new Set(others.map(({ state }) => state))).toEqual(new Set(["not-run"]));
  });

  test("an agent's look plays its steps, then gives the faults, the tree and the console", async () => {
    const { origin: url } = await serve({
      "/": html(`<button onclick="console.warn('hot'); this.after('TODO: firing times')">Open kiln</button>`),
    });

    const { text, failed } = await lookAtPage({ url, steps: [{ click: "Open kiln" }] }, tools);

    expect(failed).toBe(true);
    expect(text).toContain("page.placeholder-text");
    expect(text).toContain('button "Open kiln"');
    expect(text).toContain("warning: hot");
  });
});
