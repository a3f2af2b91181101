import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createBrowser } from "../../src/host/browser.ts";
import { downloadBrowser } from "../../src/host/browser-download.ts";
import { downloadedBrowserPaths, firstProgram } from "../../src/host/browser-locations.ts";
import { temporaryFolder } from "../support/contexts.ts";
import { installed } from "../support/installed.ts";
import { answers, browserBench, html, redirects } from "./support.ts";

const { browser, serve } = browserBench();
const nowhere = { origins: [] };
const onLinux = process.platform === "linux";

async function processIdOf(page) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.find(({ type }) => type === "browser").id;
}

function isRunning(id) {
  try {
    return !execFileSync("ps", ["-o", "stat=", "-p", String(id)], { encoding: "utf8" }).startsWith("Z");
  } catch {
    return false;
  }
}

const ended = (id) => vi.waitFor(() => expect(isRunning(id)).toBe(false), { timeout: 30_000 });

describe.runIf(installed.browser)("a borrowed page", () => {
  test("reaches its own origin and no other, by request, redirect, socket or worker", async () => {
    const other = await serve();
    const socket = other.origin.replace("http", "ws");
    const { origin } = await serve({
      "/": html(`<img src="${other.origin}/direct"><img src="/hop"><link rel="preconnect" href="${other.origin}">`),
      "/hop": redirects(`${other.origin}/redirected`),
      "/worker.js": answers(200, `fetch("${other.origin}/worker").catch(() => postMessage(0))`, "text/javascript"),
    });

    const refused = await browser.withPage({ origins: [origin] }, async (page, refused) => {
      await page.goto(origin);
      await page.evaluate(`new Promise((done) => (new WebSocket("${socket}/socket").onclose = () => done()))`);
      await page.evaluate(`new Promise((done) => (new Worker("/worker.js").onmessage = () => done()))`);
      return refused;
    });

    expect(refused.map((url) => new URL(url).pathname).sort()).toEqual([
      "/direct",
      "/redirected",
      "/socket",
      "/worker",
    ]);
    expect(other.connections).toBe(0);
  });

  test("that hangs is given up, by time or by a stop, and the next one works", async () => {
    const stop = new AbortController();
    const hang = (page) => page.evaluate("for (;;);");

    await expect(browser.withPage({ ...nowhere, timeoutMs: 700 }, hang)).rejects.toMatchObject({
      code: "page-timeout",
    });
    const stopped = browser.withPage({ ...nowhere, signal: stop.signal }, (page) => {
      setTimeout(() => stop.abort(new Error("Stopped")), 50);
      return hang(page);
    });
    await expect(stopped).rejects.toThrow("Stopped");
    expect(Buffer.from(await browser.printPdf("<h1>Still here</h1>")).toString("latin1", 0, 5)).toBe("%PDF-");
  });
});

describe.runIf(installed.browser && onLinux)("the browser", () => {
  test("is kept warm, is replaced after a crash and ends when idle", async () => {
    const own = createBrowser({ home: temporaryFolder(), browserPath: process.env.HANDOVER_BROWSER }, { idleMs: 500 });
    onTestFinished(() => own.close());

    const first = await own.withPage(nowhere, processIdOf);
    expect(await own.withPage(nowhere, processIdOf)).toBe(first);
    process.kill(first, "SIGKILL");
    const second = await own.withPage(nowhere, processIdOf);

    expect(second).not.toBe(first);
    await ended(second);
  });

  test("is given no key, and is named when it does not start", async () => {
    vi.stubEnv("OPENROUTER_API_KEY", "sk-planted");
    onTestFinished(() => vi.unstubAllEnvs());
    const home = temporaryFolder();
    const browserPath = `${home}/browser`;
    writeFileSync(browserPath, `#!/bin/sh\nenv > "$0.env"\n`, { mode: 0o755 });

    const printed = createBrowser({ home, browserPath }).printPdf("");

    await expect(printed).rejects.toMatchObject({ kind: "setup", problem: expect.stringContaining(browserPath) });
    expect(readFileSync(`${browserPath}.env`, "utf8")).toContain("PATH=");
    expect(readFileSync(`${browserPath}.env`, "utf8")).not.toContain("sk-planted");
  });

  test("ends when the process that started it is killed", async () => {
    const script = `
      import { createBrowser } from "./src/host/browser.ts";
      const browser = createBrowser({ home: process.argv[1], browserPath: process.env.HANDOVER_BROWSER });
      console.log(String(await browser.withPage({ origins: [] }, ${processIdOf})));`;
    const home = temporaryFolder();
    const parent = spawn(process.execPath, ["--import=tsx", "--input-type=module", "-e", script, home], {
      env: { ...process.env, TMPDIR: home },
    });
    const id = Number(await once(parent.stdout, "data"));
    expect(isRunning(id)).toBe(true);

    parent.kill("SIGKILL");

    await ended(id);
  });
});

describe.runIf(onLinux && process.arch === "x64")("downloading a browser", () => {
  async function downloadFrom(route) {
    vi.stubEnv("PLAYWRIGHT_DOWNLOAD_HOST", (await serve({ "*": route })).origin);
    vi.stubEnv("NO_PROXY", "127.0.0.1");
    vi.stubEnv("no_proxy", "127.0.0.1");
    onTestFinished(() => vi.unstubAllEnvs());
    const home = temporaryFolder();
    await downloadBrowser({ home });
    return home;
  }

  test("leaves it in the data folder, where it is looked for", async () => {
    const program = Buffer.from("#!/bin/sh\n");
    const zip = zipSync({ "chrome-headless-shell-linux64/chrome-headless-shell": program, "ffmpeg-linux": program });

    const home = await downloadFrom((_request, response) => response.end(zip));

    expect(await firstProgram(await downloadedBrowserPaths(home))).toMatch(/chrome-headless-shell$/);
  });

  test("that fails says why", async () => {
    await expect(downloadFrom(answers(503))).rejects.toMatchObject({ problem: expect.stringContaining("503") });
  });
});
