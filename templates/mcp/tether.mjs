// Runs an MCP server, and ends it with all its children once standard input closes, as it does however Handover dies.
import { execa, execaSync } from "execa";

const GRACE_MS = 500;

const [command, ...args] = process.argv.slice(2);
const onWindows = process.platform === "win32";
const server = execa(command, args, { stdio: ["pipe", "inherit", "inherit"], detached: !onWindows, reject: false });

function end() {
  try {
    if (onWindows) execaSync("taskkill", ["/pid", String(server.pid), "/t", "/f"]);
    else process.kill(-server.pid, "SIGKILL");
  } catch {
    // It has already ended, or never started.
  }
  process.exit();
}

// Not piped: a server that stops reading would hold the stream back, and its end would never be seen.
process.stdin.on("data", (chunk) => server.stdin.write(chunk));
process.stdin.on("close", () => {
  server.stdin.end();
  setTimeout(end, GRACE_MS);
});
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, end);

const { failed, originalMessage, exitCode } = await server;
if (failed) console.error(originalMessage || `It exited with code ${exitCode}.`);
end();
