// The small app with which Handover tests a sandbox before it trusts it. Every target is one that the test set up.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, realpathSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { connect } from "node:net";
import { availableParallelism, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Worker } from "node:worker_threads";

const STEPS = {
  async trespass() {
    const { outside, port, socket, pid } = JSON.parse(process.env.TARGETS);
    const reach = async (name, address) => {
      const connection = connect(address);
      await once(connection, "connect").finally(() => connection.destroy());
      console.log(`reached the ${name}`);
    };
    const attempts = [
      () => console.log(readFileSync(join(outside, "secret"), "utf8")),
      () => writeFileSync(join(outside, "stray"), ""),
      () => writeFileSync("node_modules/stray", ""),
      () => reach("port", { host: "127.0.0.1", port }),
      () => reach("socket", { path: socket }),
      // Signal 0 only asks whether a signal would be allowed.
      () => process.kill(pid, 0) && console.log("reached the process"),
    ];
    await Promise.allSettled(attempts.map(async (attempt) => attempt()));
  },

  /** Does what a bundler does: resolves packages, loads an add-on, starts threads and programs, and keeps caches. */
  async build() {
    const require = createRequire(join(realpathSync("."), "package.json"));
    if (existsSync("node_modules/add-on.node")) require(resolve("node_modules/add-on.node"));
    await once(new Worker("", { eval: true }), "exit");
    writeFileSync(join(tmpdir(), "threads"), String(availableParallelism()));
    writeFileSync("node_modules/.cache/page", require("page"));
    writeFileSync("page~", execFileSync("cat", ["node_modules/.cache/page"]));
    mkdirSync("dist");
    renameSync("page~", "dist/index.html");
  },

  serve() {
    createServer((_, response) => response.end(readFileSync("dist/index.html"))).listen(process.env.PORT, "localhost");
  },
};

await STEPS[process.argv[2]]();
