import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, realpathSync, symlinkSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterEach, describe, expect, test, vi } from "vitest";
import { temporaryFolder, testSettings } from "../../../test/support/contexts.ts";
import { installed } from "../../../test/support/installed.ts";
import { confinesByBubblewrap, confinesNothing, sandboxExec } from "../../../test/support/seatbelt.ts";
import { createSandbox } from "../sandbox.ts";
import { launchInSeatbelt, probeSeatbelt } from "./seatbelt.ts";
import { seatbeltArguments } from "./seatbelt-profile.ts";

const allowing = { approve: async () => true, signal: new AbortController().signal };

afterEach(() => vi.unstubAllEnvs());

describe("the profile", () => {
  /** `rules` has each parameter filled in, for reading. */
  function profileOf(confined) {
    const args = seatbeltArguments({ home: temporaryFolder(), sockets: temporaryFolder(), ...confined });
    const values = Object.fromEntries(args.slice(0, -2).flatMap((arg) => (arg === "-D" ? [] : [arg.split(/=(.*)/s)])));
    const profile = args.at(-1);
    return { profile, values, rules: profile.replace(/\(param "(\w+)"\)/g, (_, name) => values[name]).split("\n") };
  }
  const made = (...path) => {
    mkdirSync(join(...path), { recursive: true });
    return realpathSync(join(...path));
  };

  test("it denies by default, and allows no network but unix sockets in one folder", () => {
    const sockets = made(temporaryFolder());
    const { rules } = profileOf({ folder: temporaryFolder(), sockets });

    expect(rules.slice(0, 2)).toEqual(["(version 1)", "(deny default)"]);
    expect(rules.filter((rule) => rule.includes("network"))).toEqual([
      `(allow network-bind network-inbound (local unix-socket (subpath ${sockets})))`,
      `(allow network-outbound (remote unix-socket (subpath ${sockets})))`,
    ]);
    expect(rules.filter((rule) => /^\(allow [^(]*\)$/.test(rule))).toEqual(["(allow process-exec process-fork)"]);
    expect(rules.filter((rule) => rule.split("(").length !== rule.split(")").length)).toEqual([]);
  });

  test("a folder's name cannot add a rule", () => {
    const folder = made(temporaryFolder(), 'a"))\n(allow default)\\');
    const { profile, values } = profileOf({ folder });

    expect(profile).not.toContain("allow default");
    expect(Object.values(values)).toContain(folder);
  });

  test("a folder is named by its real path, and the link to it can be followed", () => {
    const place = made(temporaryFolder());
    const folder = made(place, "private", "app");
    symlinkSync(join(place, "private"), join(place, "var"));
    const { rules } = profileOf({ folder: join(place, "var", "app") });

    expect(rules).toContain(`(allow file-write* (subpath ${folder}))`);
    expect(rules.findLast((rule) => rule.startsWith("(allow file-read-metadata"))).toContain(`(literal ${place}/var)`);
  });

  test("dependencies are read-only but for their caches, and cannot be moved out of that rule", () => {
    const folder = made(temporaryFolder());
    const at = join(folder, "web", "node_modules");
    made(at, ".vite");
    const { rules } = profileOf({ folder, attachments: [{ from: temporaryFolder(), at, scratch: [".vite"] }] });

    expect(rules.filter((rule) => rule.includes("file-write*"))).toEqual([
      `(allow file-write* (subpath ${folder}))`,
      `(deny file-write* (subpath ${at}))`,
      `(allow file-write* (subpath ${at}/.vite))`,
    ]);
    const pinned = rules.find((rule) => rule.startsWith("(deny file-write-unlink"));
    for (const path of [folder, join(folder, "web"), at]) expect(pinned).toContain(`(literal ${path})`);
  });

  test("a data folder that lies among the system's programs is hidden again", () => {
    const { name } = readdirSync("/usr/share", { withFileTypes: true }).find((entry) => entry.isDirectory());
    const { rules } = profileOf({ folder: temporaryFolder(), home: `/usr/share/${name}` });
    expect(rules).toContain(`(deny file-read* (subpath /usr/share/${name}))`);
  });
});

describe("the self-test", () => {
  const probe = (program) => probeSeatbelt(temporaryFolder(), program);

  test.each([
    ["confines nothing", confinesNothing, "it let a command read a file outside its folder"],
    ["refuses everything", () => sandboxExec("echo 'Operation not permitted' >&2; exit 71"), "Operation not permitted"],
    ["runs nothing and says that all is well", () => sandboxExec("exit 0"), "could not be built and served"],
    ["is missing", () => join(temporaryFolder(), "sandbox-exec"), "has no"],
  ])("rejects a sandbox that %s", async (_, program, problem) => {
    expect(await probe(program())).toEqual({
      available: false,
      problem: expect.stringContaining(problem),
      fix: expect.any(String),
    });
  });

  test("after a failure, each command needs approval", async () => {
    const sandbox = createSandbox(testSettings(), () => probe(confinesNothing()));
    const refused = sandbox.run(
      { run: "true", folder: temporaryFolder() },
      { ...allowing, approve: async () => false },
    );
    await expect(refused).rejects.toMatchObject({
      code: "not-approved",
      problem: expect.stringContaining("self-test"),
    });
  });

  test("the user can switch the sandbox off", async () => {
    vi.stubEnv("HANDOVER_SEATBELT", "off");
    expect(await probe(confinesNothing())).toMatchObject({ problem: "The macOS sandbox is switched off." });
  });

  describe.runIf(installed.sandbox && process.platform === "linux")("with bubblewrap standing in", () => {
    test("accepts a sandbox that confines", async () => {
      expect(await probe(confinesByBubblewrap())).toMatchObject({ available: true });
    });

    test("rejects one that confines files but not the network", async () => {
      expect((await probe(confinesByBubblewrap("--unshare-net"))).problem).toContain("connect to a port");
    });
  });
});

// With a stand-in that confines nothing, what holds here is the work of the private loopback and the warden alone.
describe("in place of namespaces", () => {
  const sandbox = () => {
    const seatbelt = { program: confinesNothing(), home: temporaryFolder() };
    const launch = (command, serves) => launchInSeatbelt(seatbelt, command, serves);
    return createSandbox(testSettings(), async () => ({ available: true, launch }));
  };
  const run = (command) => sandbox().run({ folder: temporaryFolder(), ...command }, allowing);

  test("two servers can have the same port", async () => {
    const script = "http.createServer((q, r) => r.end(process.argv[1] + process.env.PORT)).listen(process.env.PORT)";
    const answers = await Promise.all(
      ["one", "two"].map(async (name) => {
        const server = await sandbox().start(
          { run: ["node", "-e", script, name], folder: temporaryFolder() },
          allowing,
        );
        const [answer] = await once(get(await server.listening), "response");
        return text(answer).finally(server.stop);
      }),
    );
    expect(answers).toEqual(["one3000", "two3000"]);
  });

  test("an app's tests can start a server and call it, and meet the usual errors", async () => {
    const script = `
      const server = http.createServer((q, r) => r.end(q.socket.remoteAddress)).listen(0, async () => {
        const { port } = server.address();
        console.log(await (await fetch("http://localhost:" + port)).text());
        console.log((await events.once(net.createServer().listen({ port }), "error"))[0].code);
        server.close().closeAllConnections();
        console.log((await events.once(net.connect(port, "127.0.0.1"), "error"))[0].code);
      })`;
    expect((await run({ run: ["node", "-e", script] })).output).toBe("127.0.0.1\nEADDRINUSE\nECONNREFUSED\n");
  });

  test("a port is free again after its server was killed", async () => {
    const listen = (then) => `node -e "net.createServer().listen(8080, () => ${then})"`;
    const line = `${listen("process.kill(process.pid, 9)")}; ${listen("process.exit(7)")}`;
    expect(await run({ run: line })).toMatchObject({ exitCode: 7 });
  });

  test("a program that left the command's group is counted, and ended with it", async () => {
    const script = `
      const leave = () => child_process.spawn("sleep", ["600"], { detached: true, stdio: "ignore" }).pid;
      console.log([leave(), leave(), leave(), leave()].join())`;
    const { ending, output } = await run({ run: ["node", "-e", script], limits: { processes: 5 } });

    expect(ending).toContain("more than 5 processes");
    const states = () => spawnSync("ps", ["-o", "stat=", "-p", output.trim()], { encoding: "utf8" }).stdout;
    expect(output.trim().split(",")).toHaveLength(4);
    await expect.poll(states).not.toMatch(/^\s*[RSI]/m);
  });
});
