import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { useBrowser } from "../page/visitor.ts";
import { startStandIn } from "../support/apps.ts";
import { commandLineWith } from "../support/command-line.ts";
import { temporaryFolder } from "../support/contexts.ts";
import { installed } from "../support/installed.ts";
import { serverWith } from "../support/server.ts";
import { askPreview, liveAt, SMALL_APP, writerOfSmallApp } from "./small-app.ts";

const visit = useBrowser();

async function withSmallApp(env = {}, dev = undefined) {
  const server = await serverWith({ model: await writerOfSmallApp(dev), env });
  const origin = await server.listen();
  const { id } = await server.studio.projects.settled((await server.studio.projects.create(SMALL_APP)).id);
  const headers = env.HANDOVER_TOKEN ? { authorization: `Bearer ${env.HANDOVER_TOKEN}` } : {};
  return { ...server, origin, id, home: server.settings.current().home, live: liveAt(origin, id, headers) };
}

/** The command lines of processes that carry this word. */
function processesWith(word) {
  return readdirSync("/proc").flatMap((pid) => {
    try {
      const line = /^\d+$/.test(pid) ? readFileSync(`/proc/${pid}/cmdline`, "utf8") : "";
      return line.includes(word) ? [line] : [];
    } catch {
      return [];
    }
  });
}

async function serveFrom(home, env = {}) {
  const { handover } = await commandLineWith({ env: { HANDOVER_HOME: home, ...env } });
  const process = handover("serve", "--port", "0", "--json");
  const [printed] = await once(process.stdout, "data");
  return { running: { process }, origin: JSON.parse(printed).url };
}

describe.runIf(installed.sandbox && installed.browser)("the live preview", () => {
  test("waits to be started, and then sees its own files and grants, but no key, project or API", async () => {
    const token = "a-long-token-for-the-studio";
    const { studio, id, home, origin, live } = await withSmallApp({ HANDOVER_TOKEN: token });
    const other = await studio.projects.settled((await studio.projects.create(SMALL_APP)).id);
    const weather = await startStandIn("Sunny");
    writeFileSync(join(home, "key.txt"), "sk-test-0123456789");
    expect(await live.state()).toMatchObject({ state: "stopped", sandboxed: true, needsApproval: false });

    await live.start();

    expect(await live.ask("/read", "package.json")).toContain("small");
    expect(await live.ask("/read", join(home, "key.txt"))).toBe("refused");
    expect(await live.ask("/read", join(studio.files.workingCopy(other.id), "package.json"))).toBe("refused");
    expect(await live.ask("/write", "planted.txt")).toBe("refused");
    expect(await live.ask("/fetch", `${origin}/api/session`)).toBe("refused");
    expect(await live.ask("/fetch", weather.url)).toBe("refused");
    expect((await live.ask("/environment")) + (await live.ask("/headers"))).not.toContain(token);
    const { url } = await live.state();
    expect(await askPreview(origin, url, "/api/studio/projects")).toMatchObject({ body: "refused" });
    expect((await askPreview(origin, url)).headers).not.toHaveProperty("x-frame-options");
    expect(await askPreview(origin, url.replace(/[0-9a-f]{32}/, "0".repeat(32)))).toMatchObject({ status: 404 });

    await studio.projects.setGrants(id, { hosts: [weather.url], secrets: { WEATHER_KEY: "rain-or-shine" } });
    await expect.poll(() => live.ask("/environment")).toContain("rain-or-shine");
    expect(await live.ask("/fetch", weather.url)).toBe("Sunny");
    expect((await askPreview(origin, url)).headers["content-security-policy"]).toContain(weather.host);

    writeFileSync(join(studio.files.workingCopy(id), "note.txt"), "By hand");
    await expect.poll(() => live.ask("/read", "note.txt")).toBe("By hand");
  });

  test("shows the exit code and the log after a crash, and can be started, restarted and stopped", async () => {
    const { page, stage, run, origin, press } = await visit({ model: await writerOfSmallApp() });
    const { id } = await run(SMALL_APP);
    const live = liveAt(origin, id);
    const status = stage.getByRole("region", { name: "Live preview" }).getByRole("status").first();
    await page.goto(`${origin.replace("127.0.0.1", "studio.handover.localhost")}/projects/${id}?tab=report`);
    await stage.getByText("The app has no README.").waitFor();
    expect(await stage.locator(".report h3").allTextContents()).toEqual(["Missing", "Run it", "Tested", "Built"]);

    await press("Start");
    await stage.frameLocator("iframe").getByText("Hello from the app").waitFor();
    await live.ask("/crash");

    await stage.getByText("The dev server exited with code 7.").waitFor();
    await stage.getByText("The kettle boiled over").waitFor();
    expect(await stage.locator("iframe").count()).toBe(0);
    expect(await live.state()).toMatchObject({ state: "crashed", exitCode: 7 });
    await press("Start it again");
    await status.getByText("Running").waitFor();
    const started = await live.ask("/started");
    await press("Restart");
    await expect.poll(() => live.ask("/started")).toMatch(new RegExp(`^(?!${started}$)0\\.`));
    await press("Stop");
    await status.getByText("Stopped").waitFor();
    await press("Log");
    await stage.getByText("Ready to serve").waitFor();
  });

  test("that cannot start says what it printed", async () => {
    const { live } = await withSmallApp({}, "node gone.mjs");
    await live.order("start");
    await live.becomes({ state: "crashed", exitCode: 1, log: expect.stringContaining("Cannot find module") });
  });

  test("is one for all servers, any of which can show or stop it, and leaves no process after kill -9", async () => {
    const mark = `mark-${crypto.randomUUID()}`;
    const { id, home, live: here } = await withSmallApp({}, `node server.mjs ${mark}`);
    const { running, origin } = await serveFrom(home);
    const there = liveAt(origin, id);

    await there.start();
    await here.start();
    expect(await here.ask("/started")).toBe(await there.ask("/started"));
    await here.order("stop");
    await expect.poll(() => processesWith(mark)).toEqual([]);

    await there.start();
    expect(processesWith(mark)).not.toEqual([]);
    running.process.kill("SIGKILL");
    await expect.poll(() => processesWith(mark)).toEqual([]);
    await here.becomes({ state: "stopped" });
  });

  test("needs the user's leave where there is no sandbox, and still ends with a killed studio", async () => {
    const mark = `mark-${crypto.randomUUID()}`;
    const { id, home, live: sandboxed } = await withSmallApp({}, `node server.mjs ${mark}`);
    // Installs its (no) packages while npm is still in reach.
    await sandboxed.start().then(() => sandboxed.order("stop"));
    const { running, origin } = await serveFrom(home, { PATH: temporaryFolder() });
    const live = liveAt(origin, id);

    expect(await live.state()).toMatchObject({ sandboxed: false, needsApproval: true });
    expect((await live.order("start")).status).toBe(403);
    await live.start({ allow: true });
    expect(await live.ask("/")).toBe("Hello from the app");

    running.process.kill("SIGKILL");
    await expect.poll(() => processesWith(mark)).toEqual([]);
  });

  test("on a remote server has a host under HANDOVER_PREVIEW_DOMAIN, and none without it", async () => {
    const env = { HANDOVER_TOKEN: "a-long-token", HANDOVER_PREVIEW_DOMAIN: "*.Handover.example" };
    const remote = {
      host: "studio.handover.example",
      "x-forwarded-proto": "https",
      authorization: "Bearer a-long-token",
    };
    const { id, home, origin, live, get } = await withSmallApp(env);
    const without = await serverWith({ env: { HANDOVER_HOME: home, HANDOVER_TOKEN: env.HANDOVER_TOKEN } });
    await live.start();

    const { url } = (await get(`/api/studio/projects/${id}/previews/live`, remote)).json();

    expect(url).toMatch(/^https:\/\/live-[0-9a-f]{32}\.handover\.example\/$/);
    expect((await askPreview(origin, url)).body).toBe("Hello from the app");
    expect((await without.get(`/api/studio/projects/${id}/previews/live`, remote)).json().url).toBeNull();
  });
});

test("a client that offers HTTP/2 with its request is answered as usual", async () => {
  const origin = await (await serverWith()).listen();
  const headers = { connection: "Upgrade", upgrade: "h2c" };
  const [answer] = await once(
    request(`${origin}/api/session`, { method: "POST", headers }).end('{"token":""}'),
    "response",
  );
  expect(JSON.parse(await text(answer))).toMatchObject({ signedIn: true });
});
