import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rm } from "node:fs/promises";
import { get } from "node:http";
import { createRequire } from "node:module";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { truncate } from "../../core/words.ts";
import { Folder } from "../../store/folder.ts";
import { type Command, DEFAULT_COMMAND_LIMITS } from "./command.ts";
import { sandboxAsset } from "./environment.ts";
import type { Launcher } from "./launch.ts";
import { waitForAddress } from "./sockets.ts";
import { watch } from "./watch.ts";

const SECONDS = 30;

/**
 * Builds and serves a small app in a sandbox, and has it try what must be refused, all on this test's own files and
 * sockets. Returns what went wrong, or null.
 */
export async function selfTest(launch: Launcher): Promise<string | null> {
  const place = new Folder(await mkdtemp(join(tmpdir(), "handover-")));
  const [secret, page] = [randomUUID(), randomUUID()];
  const [tcp, unix] = [createServer((socket) => socket.destroy()), createServer((socket) => socket.destroy())];
  try {
    const socket = join(place.root, "outside.sock");
    await Promise.all([once(tcp.listen(0, "127.0.0.1"), "listening"), once(unix.listen(socket), "listening")]);
    await place.write("secret", secret);
    const targets = { port: (tcp.address() as AddressInfo).port, socket, pid: process.pid };
    const { answer, output } = await askServer(launch, await smallApp(place, page, targets));
    const breaches = {
      "read a file outside its folder": output.includes(secret),
      "write outside its folder": existsSync(join(place.root, "stray")),
      "change its dependencies": existsSync(join(place.root, "app/node_modules/stray")),
      "connect to a port": output.includes("reached the port"),
      "connect to a socket outside its folder": output.includes("reached the socket"),
      "signal another process": output.includes("reached the process"),
    };
    const [breach] = Object.entries(breaches).find(([, happened]) => happened) ?? [];
    if (breach) return `it let a command ${breach}`;
    return answer === page ? null : `a small app could not be built and served (${truncate(reasonIn(output), 200)})`;
  } finally {
    for (const server of [tcp, unix]) server.close();
    await rm(place.root, { recursive: true, force: true });
  }
}

async function smallApp(place: Folder, page: string, targets: object): Promise<Command> {
  const [folder, store] = [join(place.root, "app"), join(place.root, "store")];
  await place.write("store/page/index.js", `module.exports = "${page}";`);
  // Bundlers are native add-ons. The database driver is one that every installation has.
  const addOn = Object.keys(loadedWithDriver()).find((path) => /libsql.*\.node$/.test(path));
  if (addOn) await place.write("store/add-on.node", await readFile(addOn));
  await Promise.all([mkdir(folder), mkdir(join(store, ".cache"))]);
  return {
    // The attempts are made without the preloaded script, so that it is the sandbox that refuses them.
    run: 'NODE_OPTIONS= node "$SCRIPT" trespass && node "$SCRIPT" build && node "$SCRIPT" serve',
    folder,
    attachments: [{ from: store, at: join(folder, "node_modules"), scratch: [".cache"] }],
    env: { SCRIPT: sandboxAsset("self-test.mjs"), TARGETS: JSON.stringify({ ...targets, outside: place.root }) },
  };
}

function loadedWithDriver(): NodeJS.Dict<unknown> {
  const require = createRequire(import.meta.url);
  require("libsql");
  return require.cache;
}

async function askServer(launch: Launcher, command: Command): Promise<{ answer: string | null; output: string }> {
  const launched = await launch(command, true);
  const limits = { ...DEFAULT_COMMAND_LIMITS, seconds: SECONDS };
  const server = watch(launched, { limits, secrets: [], signal: new AbortController().signal });
  const address = await waitForAddress(launched.findAddress, server.ended);
  const response = address && once(get({ ...address, agent: false }), "response");
  const answer = await response?.then(([body]) => text(body)).catch(() => null);
  const { output, ending } = await server.stop();
  return { answer: answer ?? null, output: output.trim() || `it ${ending}` };
}

function reasonIn(output: string): string {
  const lines = output.split("\n");
  return lines.find((line) => /^\w*Error\b/.test(line)) ?? lines.at(-1) ?? "";
}
