import { execFile, execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { json } from "node:stream/consumers";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { startStandIn } from "../../test/support/apps.ts";
import { PROXY_PASSWORD, startCompanyNetwork, useProxyVariables } from "../../test/support/company-network.ts";
import { contextWith, temporaryFolder, testSettings } from "../../test/support/contexts.ts";
import { installed } from "../../test/support/installed.ts";
import { sendJson } from "../../test/support/loopback.ts";
import { Folder } from "../store/folder.ts";
import { createBrowser } from "./browser.ts";
import { downloadBrowser } from "./browser-download.ts";
import { createMcp } from "./mcp.ts";
import { proxyPasswords } from "./outbound/network-variables.ts";
import { proxyFor } from "./outbound/proxy-choice.ts";
import { networkFault, sendOut } from "./outbound.ts";
import { dependenciesFor } from "./packages.ts";

const signal = new AbortController().signal;
const faultOf = (url) => sendOut(url).then(() => "no fault", networkFault);

describe("the choice of a proxy", () => {
  const both = { HTTP_PROXY: "http://plain:1", HTTPS_PROXY: "secure:2" };

  test.each([
    ["https://a.example", both, "secure:2"],
    ["http://a.example", both, "plain:1"],
    ["https://a.example", { http_proxy: "http://plain:1", HTTPS_PROXY: "" }, "plain:1"],
    ["https://a.example", { ...both, https_proxy: "http://lower:3" }, "lower:3"],
    ["http://a.example", { HTTPS_PROXY: "secure:2" }, undefined],
  ])("%s with %o goes to %s", (url, env, host) => {
    expect(proxyFor(new URL(url), env)?.url.host).toBe(host);
  });

  test.each([
    ["http://localhost:11434", "", true],
    ["http://app.handover.localhost", "", true],
    ["http://127.8.0.1", "", true],
    ["http://[::1]:8080", "", true],
    ["https://a.example", "*", true],
    ["https://llm.corp.example", "other.example, Corp.example", true],
    ["https://llm.corp.example", "*.corp.example", true],
    ["https://notcorp.example", "corp.example", false],
    ["https://corp.example", "corp.example:443", true],
    ["https://corp.example:8443", "corp.example:443", false],
    ["http://10.1.2.3", "fd00::/8,10.0.0.0/8", true],
    ["http://11.1.2.3", "10.0.0.0/8", false],
    ["http://[fd00::5]", "fd00::5", true],
  ])("%s with NO_PROXY=%s goes direct: %s", (url, NO_PROXY, direct) => {
    expect(proxyFor(new URL(url), { ...both, NO_PROXY }) === null).toBe(direct);
  });

  test("a password is known for redaction as written and as sent, also in an address that does not parse", () => {
    const env = { HTTPS_PROXY: "http://pat:a%2Fb@p:1", http_proxy: "pat:c#d@p:1", npm_config_proxy: "http://token@p" };
    expect(new Set(proxyPasswords({ ...env, HTTP_PROXY: "http://p:1" }))).toEqual(
      new Set(["a%2Fb", "a/b", "c#d", "token"]),
    );
  });
});

describe("a configured service", () => {
  test("is reached through the proxy, unless it is on loopback", async () => {
    const [network, local] = await Promise.all([startCompanyNetwork(), startStandIn("Local.")]);

    expect(await (await sendOut("http://llm.corp.example/v1")).text()).toBe("Hello.");
    expect(await (await sendOut(local.url)).text()).toBe("Local.");
    expect(network.asked).toEqual(["http://llm.corp.example/v1"]);
  });

  test("with a company's certificate is refused with the remedy, and the remedy works", async () => {
    const network = await startCompanyNetwork();
    const fix = expect.stringMatching(/NODE_EXTRA_CA_CERTS.*only at start/);
    expect(await faultOf("https://llm.corp.example")).toMatchObject({ cause: "certificate", fix });

    network.trust();
    const script = `
      const { sendOut, networkFault } = await import(${JSON.stringify(new URL("outbound.ts", import.meta.url))});
      console.log(await (await sendOut("https://llm.corp.example")).text());
      console.log(await sendOut("https://llm.other.example").catch((error) => networkFault(error).problem));`;
    const printed = await promisify(execFile)(process.execPath, ["--import=tsx", "--input-type=module", "-e", script]);

    expect(printed).toEqual({ stdout: "Hello.\nThe server's certificate was issued for another name.\n", stderr: "" });
  });

  test.each(["http", "https"])("over %s, a wrong password and a stopped proxy are named", async (scheme) => {
    const { host, close } = await startCompanyNetwork();
    useProxyVariables({ http_proxy: `http://pat:wrong-password@${host}` });
    const refused = await faultOf(`${scheme}://llm.corp.example`);
    close();
    useProxyVariables({ HTTP_PROXY: `http://pat:wrong-password@${host}` });
    const down = await faultOf(`${scheme}://llm.corp.example`);

    expect(refused).toMatchObject({ cause: "proxy", problem: expect.stringContaining("did not accept the user name") });
    expect(down).toMatchObject({ problem: expect.stringContaining(`${host} does not answer`) });
    expect(down.fix).toContain("HTTP_PROXY");
    expect(JSON.stringify([refused, down])).not.toContain("wrong-password");
  });

  test.each([
    ["blocked", "refuses blocked.corp.example:443 (403 Forbidden)"],
    ["hangs-up", "does not answer"],
  ])("that the proxy treats as %s is asked for once", async (name, problem) => {
    const { asked } = await startCompanyNetwork();
    expect((await faultOf(`https://${name}.corp.example`)).problem).toContain(problem);
    expect(asked).toHaveLength(1);
  });

  test.each([
    ["socks5://127.0.0.1:1", "SOCKS is not supported"],
    ["http://pat:123#secret@127.0.0.1:1", "percent-encoded"],
  ])("is not tried behind %s", async (HTTPS_PROXY, fix) => {
    useProxyVariables({ HTTPS_PROXY });
    const fault = await faultOf("https://llm.corp.example");
    expect(fault.fix).toContain(fix);
    expect(JSON.stringify(fault)).not.toMatch(/123|secret/);
  });

  test("that is down on loopback is not blamed on the proxy", async () => {
    const { host, close } = await startCompanyNetwork();
    close();
    expect(await faultOf(`http://${host}`)).toBeNull();
  });
});

describe("behind a company's proxy and certificate", () => {
  test("npm names the remedy, and then installs", async () => {
    const folder = new Folder(temporaryFolder());
    const manifest = { name: "tide-table", version: "1.0.0" };
    await folder.write("package/package.json", JSON.stringify(manifest));
    const tarball = execFileSync("tar", ["-czf", "-", "package"], { cwd: folder.root });
    const versions = { "1.0.0": { ...manifest, dist: { tarball: "https://npm.corp.example/tide-table.tgz" } } };
    const network = await startCompanyNetwork(({ url }, response) =>
      url.endsWith(".tgz") ? response.end(tarball) : sendJson(response, 200, { ...manifest, versions }),
    );
    vi.stubEnv("npm_config_registry", "https://npm.corp.example/");
    vi.stubEnv("npm_config_cache", temporaryFolder());
    vi.stubEnv("npm_config_userconfig", `${folder.root}/none`);
    vi.stubEnv("npm_config_cafile", undefined);
    const files = { "package.json": JSON.stringify({ dependencies: { "tide-table": "1" } }) };
    const settings = testSettings({ cacheFolder: temporaryFolder() });
    const app = await contextWith(files, { settings, approve: async () => true });
    const install = () => dependenciesFor(app.workspace.root, app);

    await expect(install()).rejects.toMatchObject({ fix: expect.stringContaining("NODE_EXTRA_CA_CERTS") });
    network.trust();

    expect(readdirSync((await install())[0].from)).toContain("tide-table");
  });

  test("the browser's download names the remedy, and then reaches its server", async () => {
    const network = await startCompanyNetwork((_, response) => response.writeHead(418).end());
    vi.stubEnv("PLAYWRIGHT_DOWNLOAD_HOST", "https://cdn.corp.example");
    const download = () => downloadBrowser({ home: temporaryFolder() });

    await expect(download()).rejects.toMatchObject({ fix: expect.stringContaining("NODE_EXTRA_CA_CERTS") });
    network.trust();

    await expect(download()).rejects.toThrow("418");
  });

  test.runIf(installed.browser)("the browser is led to a page's own origin, and to no other", async () => {
    const { asked } = await startCompanyNetwork();
    const browser = createBrowser({ home: temporaryFolder(), browserPath: process.env.HANDOVER_BROWSER });
    onTestFinished(() => browser.close());
    const open = (url) => browser.withPage({ origins: ["https://site.corp.example"] }, (page) => page.goto(url));

    // It gets as far as the certificate, which is not in this system's store.
    await expect(open("https://site.corp.example")).rejects.toThrow("ERR_CERT_");
    await expect(open("https://other.corp.example")).rejects.toThrow(/ERR_(?!CERT)/);

    expect(new Set(asked)).toEqual(new Set(["site.corp.example:443"]));
  });

  test("an MCP server over HTTP is reached, and its certificate's fault is named", async () => {
    const { asked } = await startCompanyNetwork(async (request, response) => {
      if (request.method !== "POST") return response.writeHead(405).end();
      const { id, method, params } = await json(request);
      if (id === undefined) return response.writeHead(202).end();
      const serverInfo = { name: "shop", version: "1" };
      const result =
        method === "initialize"
          ? { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo }
          : { tools: [{ name: "price", inputSchema: { type: "object" } }] };
      sendJson(response, 200, { jsonrpc: "2.0", id, result });
    });
    const mcp = createMcp();
    onTestFinished(() => mcp.close());
    const toolsAt = (url) => mcp.tools({ name: "shop", url }, signal);

    expect(await toolsAt("http://shop.corp.example/mcp")).toMatchObject([{ name: "price" }]);
    expect(asked).toContain("http://shop.corp.example/mcp");
    await expect(toolsAt("https://shop.corp.example/mcp")).rejects.toMatchObject({
      fix: expect.stringContaining("NODE_EXTRA_CA_CERTS"),
    });
  });

  test("an MCP program is told of both, and the password is kept out of its last words", async () => {
    const network = await startCompanyNetwork();
    network.trust();
    const script = "console.error(decodeURIComponent(process.env.HTTPS_PROXY), process.env.NODE_EXTRA_CA_CERTS)";
    const mcp = createMcp();
    onTestFinished(() => mcp.close());

    const { problem } = await mcp
      .tools({ name: "shop", command: process.execPath, args: ["-e", script] }, signal)
      .catch((error) => error);

    expect(problem).toMatch(/pat:\[redacted]@127.*company\.pem/);
    expect(problem).not.toContain(PROXY_PASSWORD);
  });
});
