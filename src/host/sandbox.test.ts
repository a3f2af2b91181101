import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterEach, describe, expect, test, vi } from "vitest";
import { startStandIn } from "../../test/support/apps.ts";
import { startCompanyNetwork } from "../../test/support/company-network.ts";
import { temporaryFolder, testSettings } from "../../test/support/contexts.ts";
import { installed } from "../../test/support/installed.ts";
import { confinesByBubblewrap, confinesNothing } from "../../test/support/seatbelt.ts";
import { launchInSeatbelt } from "./sandbox/seatbelt.ts";
import { createSandbox } from "./sandbox.ts";

const KEY = "sk-test-0123456789";
const SERVER = "require('http').createServer((q, r) => r.end('hello')).listen(process.env.PORT)";
const allowing = { approve: async () => true, signal: new AbortController().signal };

/** Handover's side of the macOS sandbox, with bubblewrap enforcing its profile. */
function seatbeltOnLinux(settings) {
  const seatbelt = { program: confinesByBubblewrap(), home: settings.home };
  const launch = (command, serves) => launchInSeatbelt(seatbelt, command, serves);
  return createSandbox(settings, async () => ({ available: true, launch }));
}

const SANDBOXES = [
  ["this system's sandbox", createSandbox],
  ...(process.platform === "linux" ? [["a stand-in for Seatbelt", seatbeltOnLinux]] : []),
];

const node = (script, ...args) => ["node", "-e", script, ...args];
const fetching = (url) => node(`fetch("${url}").then((r) => r.text()).then(console.log, () => console.log("no way"))`);

function isRunning(marker) {
  return execFileSync("/bin/ps", ["-Aww", "-o", "args="], { encoding: "utf8", maxBuffer: Infinity }).includes(marker);
}

async function expectToDieWithItsParent(env, sandboxExec) {
  const folder = temporaryFolder();
  const marker = crypto.randomUUID();
  const script = `
    import { createSandbox } from ${JSON.stringify(new URL("sandbox.ts", import.meta.url))};
    import { launchInSeatbelt } from ${JSON.stringify(new URL("sandbox/seatbelt.ts", import.meta.url))};
    const program = ${JSON.stringify(sandboxExec)};
    const launch = (...args) => launchInSeatbelt({ program, home: command.folder }, ...args);
    const probe = program && (async () => ({ available: true, launch }));
    const command = { run: ["node", "-e", ${JSON.stringify(SERVER)}, process.env.MARKER], folder: ${JSON.stringify(folder)} };
    const caller = { approve: async () => true, signal: new AbortController().signal };
    console.log(await (await createSandbox({ home: command.folder, secrets: [] }, probe).start(command, caller)).listening);`;
  const parent = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script], {
    env: { ...env, MARKER: marker, TMPDIR: temporaryFolder() },
  });
  await once(parent.stdout, "data");
  expect(isRunning(marker)).toBe(true);

  parent.kill("SIGKILL");

  await expect.poll(() => isRunning(marker)).toBe(false);
}

afterEach(() => vi.unstubAllEnvs());

describe.runIf(installed.sandbox).each(SANDBOXES)("in %s", (_, sandboxWith) => {
  const run = (command, settings = testSettings()) =>
    sandboxWith(settings).run({ folder: temporaryFolder(), ...command }, allowing);

  test("generated code cannot read a key or another project, and writes only its own folder", async () => {
    vi.stubEnv("OPENROUTER_API_KEY", KEY);
    const settings = testSettings();
    const [own, other] = ["own", "other"].map((name) => join(settings.home, "projects", name));
    for (const folder of [own, other]) mkdirSync(folder, { recursive: true });
    writeFileSync(join(settings.home, "settings.json"), KEY);
    writeFileSync(join(other, "plan.md"), "another project's plan");
    writeFileSync(join(own, "notes.md"), "its own notes");
    const line = "env; cat /proc/*/environ notes.md ../../settings.json ../other/plan.md; touch made.txt ../stray.txt";

    const { output } = await run({ run: line, folder: own }, settings);

    expect(output).toContain("its own notes");
    expect(output).not.toContain(KEY);
    expect(output).not.toContain("another project's plan");
    expect(existsSync(join(own, "made.txt"))).toBe(true);
    expect(existsSync(join(own, "../stray.txt"))).toBe(false);
  });

  test("generated code cannot reach an API on this machine unless the user grants that very host", async () => {
    const [granted, studio] = await Promise.all([startStandIn("weather"), startStandIn("studio")]);
    const grants = { hosts: [granted.host], secrets: {} };

    const outcomes = await Promise.all([
      run({ run: fetching(studio.url) }),
      run({ run: fetching(studio.url), grants }),
      run({ run: fetching(granted.url), grants }),
    ]);

    expect(outcomes.map(({ output }) => output.trim())).toEqual(["no way", "no way", "weather"]);
    expect(studio.requests).toEqual([]);
  });

  test("a granted host is reached through a company's proxy, whose password stays outside", async () => {
    const network = await startCompanyNetwork();
    network.trust();
    const grants = { hosts: ["api.corp.example"], secrets: {} };
    const line = `env; cat "$NODE_EXTRA_CA_CERTS"; node -e '${fetching("https://api.corp.example")[2]}'`;

    const { output } = await run({ run: line, grants });

    expect(output).toMatch(/Hello\.\n$/);
    expect(network.asked).toEqual(["api.corp.example:443"]);
    expect(output).not.toMatch(/_PROXY=|pat:|PRIVATE KEY/i);
  });

  test("a granted secret reaches the command and is redacted from what it prints", async () => {
    const grants = { hosts: [], secrets: { WEATHER_KEY: KEY } };

    const { output } = await run({ run: 'echo "$WEATHER_KEY" $(printf %s "$WEATHER_KEY" | wc -c)', grants });

    expect(output.trim()).toBe(`[redacted] ${KEY.length}`);
  });

  test("attached dependencies cannot be changed, even after a link was left in their place", async () => {
    const [store, folder] = [temporaryFolder(), temporaryFolder()];
    mkdirSync(join(store, ".cache"));
    writeFileSync(join(store, "index.js"), "sound");
    symlinkSync(store, join(folder, "node_modules"));
    const attachments = [{ from: store, at: join(folder, "node_modules"), scratch: [".cache"] }];
    const line = "cd node_modules; echo corrupt > index.js; touch .cache/entry && cat index.js";

    const { output } = await run({ run: line, folder, attachments });

    expect(output).toMatch(/(Read-only file system|Operation not permitted)\nsound$/);
    expect(readdirSync(join(store, ".cache"))).toEqual([]);
  });

  test.for([
    ["sleep 60", { seconds: 1 }, "timed out after 1 second"],
    ["yes", { outputBytes: 1024 ** 2 }, "was stopped for printing more than 1 MB"],
    ["for n in 1 2 3 4 5 6 7 8; do sleep 60 & done; wait", { processes: 6 }, "more than 6 processes"],
    [
      node("kept = Buffer.alloc(2e8, 1); setTimeout(() => {}, 6e4)"),
      { memoryBytes: 100 * 1024 ** 2 },
      "100 MB of memory",
    ],
  ])("a command is ended at its limit, and says which (%#)", async ([command, limits, ending]) => {
    const outcome = await run({ run: command, limits });

    expect(outcome).toMatchObject({ exitCode: null, ending: expect.stringContaining(ending) });
  });

  test("a detached child ends with its command", async () => {
    const marker = crypto.randomUUID();
    const detach = `child_process.spawn("node", ["-e", "setTimeout(() => {}, 6e5)", "${marker}"], { detached: true, stdio: "ignore" }).unref()`;

    expect(await run({ run: node(detach) })).toMatchObject({ exitCode: 0 });
    await expect.poll(() => isRunning(marker)).toBe(false);
  });

  test("stopping a run ends its command", async () => {
    const stop = new AbortController();
    const folder = temporaryFolder();
    const command = { run: "touch started; sleep 600", folder };
    const running = sandboxWith(testSettings()).run(command, { ...allowing, signal: stop.signal });
    await expect.poll(() => existsSync(join(folder, "started"))).toBe(true);

    stop.abort(new Error("stopped by the user"));

    await expect(running).rejects.toThrow("stopped by the user");
  });
});

test.runIf(installed.sandbox)("a sandboxed server dies when Handover is killed", () =>
  expectToDieWithItsParent({ PATH: process.env.PATH }),
);

test("so does one that only Seatbelt's warden can end", () => expectToDieWithItsParent({}, confinesNothing()));

describe("without a sandbox", () => {
  test("a command runs only with approval, and a refusal names --auto", async () => {
    vi.stubEnv("PATH", temporaryFolder());
    vi.stubEnv("HANDOVER_SEATBELT", "off");
    const folder = temporaryFolder();
    const approve = vi.fn(async () => false);
    const command = { run: node("fs.writeFileSync('ran', '')"), label: "vitest run", folder };

    const refused = createSandbox(testSettings()).run(command, { ...allowing, approve });

    await expect(refused).rejects.toMatchObject({ code: "not-approved", fix: expect.stringContaining("--auto") });
    expect(approve).toHaveBeenCalledWith({ like: "command", action: "run `vitest run` outside a sandbox" });
    expect(readdirSync(folder)).toEqual([]);
  });

  test("an approved server answers, and is still told no key", async () => {
    vi.stubEnv("PATH", temporaryFolder());
    vi.stubEnv("HANDOVER_SEATBELT", "off");
    vi.stubEnv("OPENROUTER_API_KEY", KEY);
    const command = { run: node(`console.log(process.env); ${SERVER}`), folder: temporaryFolder() };

    const server = await createSandbox(testSettings()).start(command, allowing);
    const [answer] = await once(get(await server.listening), "response");

    expect(await text(answer)).toBe("hello");
    const { output } = await server.stop();
    expect(output).toContain("PORT");
    expect(output).not.toContain(KEY);
  });

  test.runIf(process.platform === "linux")("a server dies when Handover is killed", () =>
    expectToDieWithItsParent({ PATH: temporaryFolder() }),
  );
});
