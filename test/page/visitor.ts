import axe from "axe-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { installed } from "../support/installed.ts";
import { serverWith } from "../support/server.ts";
import { builtPage, launchBrowser } from "./built-page.ts";

/** Call once in a test file. It gives `visit`, which starts a real server and opens a fresh browser page for it. */
export function useBrowser() {
  let browser: Awaited<ReturnType<typeof launchBrowser>>;
  let webRoot: string;
  beforeAll(async () => {
    if (installed.browser) [browser, webRoot] = await Promise.all([launchBrowser(), builtPage()]);
  });
  afterAll(() => browser?.close());

  return async function visit({ model, env, localServers = [], ...options } = {}) {
    const server = await serverWith({ model, env, webRoot });
    const origin = await server.listen();
    const context = await browser.newContext({ baseURL: origin, reducedMotion: "reduce", ...options });
    // The studio would look for model servers on their usual ports, which belong to whoever runs this test.
    await context.route("**/api/settings/local-servers", (route) => route.fulfill({ json: localServers }));
    const page = await context.newPage();
    const faults = [];
    const isOwn = (url) => url.origin === origin || url.host.endsWith(`.handover.localhost:${new URL(origin).port}`);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      const url = new URL(request.url());
      if (url.protocol.startsWith("http") && !isOwn(url)) faults.push(`Asked for ${url}`);
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    return {
      ...server,
      origin,
      page,
      stage: page.getByRole("region", { name: "Stage", exact: true }),
      press: (name) => page.getByRole("button", { name, exact: true }).click(),
      /** Waits for the project's status line to say this. */
      reaches: (status) => page.locator("main header").getByRole("status").getByText(status).waitFor(),
      /** Runs a project to its end, and opens its page. */
      async open(request) {
        const project = await server.run(request);
        await page.goto(`/projects/${project.id}`);
        return project;
      },
    };
  };
}

/** What axe-core finds serious or critical, and whether the page scrolls sideways. */
export async function barriersOn(page) {
  await page.locator(".loading").first().waitFor({ state: "detached" });
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ iframes: false, resultTypes: ['violations'] })");
  const barriers = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`);
  const overflows = await page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
  return overflows ? [...barriers, "scrolls sideways"] : barriers;
}

/** The name and the bytes of what `action` downloads. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return {
    name: download.suggestedFilename(),
    bytes: Buffer.concat(await (await download.createReadStream()).toArray()),
  };
}
