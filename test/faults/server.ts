// A real `handover serve`, and the blows that can be dealt to it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { descendantsOf, survivorsOf } from "./processes.ts";

const SMALL_DISK_BYTES = 128 * 2 ** 20;
const FULL_FOR_MS = 1500;
const GRACE_MS = 15_000;
const PASSED_ON = /^(PATH|HOME|LANG|XDG_CACHE_HOME|HANDOVER_(BROWSER|SOFFICE|CACHE\w*))$/;

/** With `smallDisk`, its home is a tmpfs in a mount namespace of its own, which is copied out when it closes. */
export class Server {
  /** The names of processes that it had started when a blow fell, and of those that outlived it. */
  children = [];
  orphans = [];
  /** What it printed when it ended without a blow. */
  deaths = [];
  /** Resolves once no blow is in progress. */
  ready;
  #options;
  #running;

  constructor(options) {
    this.#options = options;
    this.home = join(options.folder, "home");
    for (const name of ["home", "tmp"]) mkdirSync(join(options.folder, name), { recursive: true });
    this.ready = this.#start();
  }

  /** Where a path under its home lies for this process. */
  reach(...path) {
    return join(this.#options.smallDisk ? `/proc/${this.#running.pid}/root` : "", this.home, ...path);
  }

  /** Null when the server went away in the middle. */
  async call(method, path, body) {
    const isJson = body && !(body instanceof FormData);
    const content = isJson ? { body: JSON.stringify(body), headers: { "content-type": "application/json" } } : { body };
    try {
      const response = await fetch(`${this.#running.url}/api/studio/projects${path}`, { method, ...content });
      return { ok: response.ok, status: response.status, body: await response.json() };
    } catch {
      return null;
    }
  }

  strike(blow) {
    const restartAfter = (signal) => this.#end(signal).then(() => this.#start());
    this.ready = blow === "full-disk" ? this.#fillDisk() : restartAfter(blow === "kill" ? "SIGKILL" : "SIGTERM");
    return this.ready;
  }

  /** Always a kill, so that nothing is tidied up before the oracle looks. */
  async close() {
    await this.ready.catch(() => {});
    if (!this.#running?.pid || this.#running.hasEnded) return;
    process.kill(this.#running.pid, "SIGSTOP");
    try {
      if (this.#options.smallDisk) cpSync(this.reach(), this.home, { recursive: true });
    } finally {
      await this.#end("SIGKILL");
    }
  }

  async #start() {
    const { command, folder, environment, smallDisk } = this.#options;
    const mount = ["--dev-bind", "/", "/", "--size", `${SMALL_DISK_BYTES}`, "--tmpfs", this.home];
    const serve = [process.execPath, ...command, "serve", "--port", "0", "--json"];
    const [program, ...args] = smallDisk ? ["bwrap", "--die-with-parent", ...mount, ...serve] : serve;
    const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => PASSED_ON.test(name)));
    const env = { ...inherited, ...environment, HANDOVER_HOME: this.home, TMPDIR: join(folder, "tmp") };
    const child = spawn(program, args, { env, stdio: ["ignore", "pipe", "pipe"] });
    const running = { ended: once(child, "exit"), printed: "" };
    child.stderr.on("data", (text) => {
      running.printed = `${running.printed}${text}`.slice(-2000);
    });
    child.on("exit", () => {
      running.hasEnded = true;
      if (!running.struck) this.deaths.push(running.printed);
    });
    const failed = running.ended.then(() => Promise.reject(new Error(`serve did not start: ${running.printed}`)));
    const [welcome] = await Promise.race([once(child.stdout, "data"), failed]);
    const pid = smallDisk ? descendantsOf(child.pid)[0].pid : child.pid;
    this.#running = Object.assign(running, { pid, url: JSON.parse(welcome).url });
  }

  async #end(signal) {
    const running = this.#running;
    running.struck = true;
    // Frozen first, so that it starts nothing between the count and the blow.
    process.kill(running.pid, "SIGSTOP");
    const children = descendantsOf(running.pid);
    process.kill(running.pid, signal);
    if (signal !== "SIGKILL") process.kill(running.pid, "SIGCONT");
    await running.ended;
    this.children.push(...children.map(({ name }) => name));
    this.orphans.push(...(await survivorsOf(children, GRACE_MS)).map(({ name }) => name));
  }

  async #fillDisk() {
    const ballast = this.reach("ballast");
    // What the server frees meanwhile is taken too, but not at once: a disk that is nearly full fails in more ways.
    for (const end = Date.now() + FULL_FOR_MS; Date.now() < end; await sleep(100)) {
      const { bavail, bsize } = statfsSync(this.reach());
      try {
        writeFileSync(ballast, Buffer.alloc(bavail * bsize), { flag: "a" });
      } catch (error) {
        if (error.code !== "ENOSPC") throw error;
      }
    }
    rmSync(ballast);
  }
}
