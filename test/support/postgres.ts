// A real PostgreSQL in a throwaway folder, on a spare port. It needs no test runner, so benchmarks use it too.
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import pg from "pg";

const DEBIAN = "/usr/lib/postgresql";

export function postgresPrograms() {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : [];
  return [...debian, ...(process.env.PATH ?? "").split(delimiter)].find((folder) => existsSync(join(folder, "initdb")));
}

async function sparePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** `durable` keeps fsync on, as a benchmark should. */
export async function startPostgres({ durable = false } = {}) {
  const programs = postgresPrograms();
  const folder = mkdtempSync(join(tmpdir(), "handover-postgres-"));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { LC_ALL: "C" } };
  execFileSync(
    join(programs, "initdb"),
    ["-D", "data", "-U", "handover", "-A", "trust", "-E", "UTF8", "--no-sync"],
    options,
  );
  const port = await sparePort();
  const flags = ["-D", "data", "-h", "127.0.0.1", "-p", `${port}`, "-k", "", "-N", "200", ...(durable ? [] : ["-F"])];
  const server = spawn(join(programs, "postgres"), flags, { ...options, stdio: ["ignore", "ignore", "pipe"] });
  await new Promise((resolve, reject) => {
    server.stderr.on("data", (line) => String(line).includes("ready to accept") && resolve());
    server.once("exit", () => reject(new Error("PostgreSQL did not start.")));
  });
  return {
    url: `postgres://handover@127.0.0.1:${port}`,
    async stop() {
      server.kill("SIGINT");
      await once(server, "exit");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** The URL of a new, empty database on that server. */
export async function createDatabase(serverUrl) {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const client = new pg.Client(`${serverUrl}/postgres`);
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  return `${serverUrl}/${name}`;
}
