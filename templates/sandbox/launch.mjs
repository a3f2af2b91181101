// Starts a command beside the bridges that it needs. It enforces nothing: the sandbox around it does.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { renameSync } from "node:fs";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";

const { argv, routes, port, socket, endsWithInput } = JSON.parse(process.argv[2]);
const env = { ...process.env, ...(port && { PORT: String(port), HOST: "127.0.0.1" }) };

async function bridge(listenOn, target) {
  const server = createServer((near) => pipeline(near, connect(target), near, () => {})).listen(listenOn);
  await once(server, "listening");
  return server.address();
}

async function accepts(target) {
  const probe = connect(target);
  const reached = await once(probe, "connect").catch(() => null);
  probe.destroy();
  return reached !== null;
}

if (routes.length > 0) {
  const localPorts = {};
  for (const route of routes) {
    const local = await bridge({ host: "127.0.0.1", port: 0 }, { path: route.socket });
    localPorts[`${route.host}:${route.port}`] = local.port;
  }
  env.GRANTED_HOSTS = JSON.stringify(localPorts);
  // Last, so that it sees a connection before a private loopback does.
  env.NODE_OPTIONS = `${env.NODE_OPTIONS ?? ""} --import=${new URL("granted-hosts.mjs", import.meta.url)}`;
}

// Windows finds programs such as npm, and reads command lines, only through its shell.
const shell = process.platform === "win32" && argv[0] !== process.execPath;
const child = spawn(argv[0], argv.slice(1), { env, shell, stdio: ["ignore", "inherit", "inherit"] });
child.on("exit", (code) => process.exit(code ?? 1));
child.on("error", (error) => {
  console.error(error.message);
  process.exit(127);
});

if (endsWithInput) {
  process.stdin.resume().on("close", () => {
    if (process.platform === "win32") spawn("taskkill", ["/pid", String(child.pid), "/t", "/f"]);
    else process.kill(-process.pid, "SIGKILL");
  });
}

// The socket appears only once the server accepts connections, which is how Handover learns that it is ready.
if (socket) {
  const server = { host: "127.0.0.1", port };
  while (!(await accepts(server))) await delay(25);
  await bridge({ path: `${socket}~` }, server);
  renameSync(`${socket}~`, socket);
}
