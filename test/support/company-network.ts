import { execFileSync } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { connect } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { onTestFinished, vi } from "vitest";
import { temporaryFolder } from "./contexts.ts";

export const PROXY_PASSWORD = "tide/table#9";

/** Replaces the machine's own proxy variables until the test ends. */
export function useProxyVariables(variables = {}) {
  for (const name of Object.keys(process.env)) if (/proxy$/i.test(name)) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
}

/**
 * A proxy that wants a password, set as this test's own. Whatever host is asked for, it leads to `handle` on loopback,
 * which has a certificate for *.corp.example that nobody trusts. `asked` lists what it let through.
 */
export async function startCompanyNetwork(handle = (_, response) => response.end("Hello.")) {
  const { key, cert, certificateFile } = companyCertificate();
  const secure = await listening(createSecureServer({ key, cert }, handle));
  const asked = [];
  const admits = ({ headers, url }) =>
    headers["proxy-authorization"] === `Basic ${btoa(`pat:${PROXY_PASSWORD}`)}` && asked.push(url);
  const proxy = createServer((request, response) =>
    admits(request) ? handle(request, response) : response.writeHead(407).end(),
  );
  proxy.on("connect", (request, socket) => {
    socket.on("error", () => {});
    const refuse = (status) => socket.end(`HTTP/1.1 ${status} No\r\nContent-Length: 0\r\n\r\n`);
    if (!admits(request)) return refuse(407);
    if (request.url.startsWith("hangs-up.")) return socket.destroy();
    if (request.url.startsWith("blocked.") || !request.url.endsWith(":443")) return refuse(403);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    pipeline(socket, connect(secure.port, "127.0.0.1"), socket, () => {});
  });
  const { host, close } = await listening(proxy);
  const url = `http://pat:${encodeURIComponent(PROXY_PASSWORD)}@${host}`;
  useProxyVariables({ HTTP_PROXY: url, HTTPS_PROXY: url });
  /** Reaches the processes that are started afterwards, since Node reads the variable only at start. */
  const trust = () => vi.stubEnv("NODE_EXTRA_CA_CERTS", certificateFile);
  return { host, url, asked, trust, close };
}

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const close = () => void server.close().closeAllConnections();
  onTestFinished(close);
  return { port, host: `127.0.0.1:${port}`, close };
}

function companyCertificate() {
  const cwd = temporaryFolder();
  const key = generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey.export({ type: "pkcs8", format: "pem" });
  writeFileSync(join(cwd, "key.pem"), key);
  const request =
    "req -new -x509 -sha256 -days 2 -key key.pem -subj /CN=Corp -addext subjectAltName=DNS:*.corp.example";
  const cert = execFileSync("openssl", request.split(" "), { cwd, encoding: "utf8" });
  // With its key, as some tools export it.
  const certificateFile = join(cwd, "company.pem");
  writeFileSync(certificateFile, cert + key);
  return { key, cert, certificateFile };
}
