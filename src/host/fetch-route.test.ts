import { isIP } from "node:net";
import { expect, test, vi } from "vitest";
import { startCompanyNetwork } from "../../test/support/company-network.ts";
import { fetchPublic } from "./fetch.ts";

// No name is really looked up, and every request goes to the test's proxy, which answers it itself.
vi.mock("node:dns", async (original) => ({
  ...(await original()),
  lookup(name, _, done) {
    const addresses = {
      "news.example": ["11.0.0.1"],
      "wiki.example": ["10.0.0.5"],
      "mixed.example": ["11.0.0.1", "10.0.0.5"],
      "faked.example": ["198.18.0.7"],
      "router.lan": ["198.18.0.8"],
    }[name];
    const found = addresses?.map((address) => ({ address, family: isIP(address) }));
    done(found ? null : new Error("ENOTFOUND"), found);
  },
}));

const get = (url, allow = []) => fetchPublic(url, { allow, signal: new AbortController().signal });

test.each([
  ["a public name", "http://news.example:8080/", []],
  ["a public-looking name that only the proxy can resolve", "http://unknown.example/", []],
  ["an allowed private name", "http://wiki.example/", ["10.0.0.5:80"]],
  ["an allowed name that only the proxy can resolve", "http://intranet/", ["intranet:80"]],
  ["a name with a made-up address, once those are allowed", "http://faked.example/", ["fake-ip:80"]],
])("%s is fetched through the proxy", async (_, url, allow) => {
  const { asked } = await startCompanyNetwork();
  expect(String((await get(url, allow)).body)).toBe("Hello.");
  expect(asked).toEqual([url]);
});

test.each([
  ["http://10.0.0.5/", [], "10.0.0.5:80"],
  ["http://wiki.example/", [], "wiki.example:80"],
  ["http://mixed.example/", [], "mixed.example:80"],
  ["http://intranet/", [], "intranet:80"],
  ["http://files.internal./", [], "files.internal.:80"],
  ["http://unknown.example:4700/", [], "unknown.example:4700"],
  ["http://faked.example/", [], "fake-ip:80"],
  ["http://faked.example:4700/", ["fake-ip:80"], "fake-ip:4700"],
  ["http://198.18.0.7/", ["fake-ip:80"], "198.18.0.7:80"],
  ["http://router.lan/", ["fake-ip:80"], "router.lan:80"],
  ["http://wiki.example/", ["fake-ip:80"], "wiki.example:80"],
])("%s, with %j allowed, never reaches the proxy, and the remedy is %s", async (url, allow, entry) => {
  const { asked } = await startCompanyNetwork();
  await expect(get(url, allow)).rejects.toMatchObject({
    code: "private-address",
    fix: expect.stringContaining(`adding ${entry} to`),
    fixOnPage: expect.stringContaining(`add ${entry} to`),
  });
  expect(asked).toEqual([]);
});

test("a redirect is judged before it is handed to the proxy", async () => {
  const { asked } = await startCompanyNetwork((_, response) =>
    response.writeHead(302, { location: "http://wiki.example/" }).end(),
  );
  await expect(get("http://news.example/")).rejects.toMatchObject({ code: "private-address" });
  expect(asked).toEqual(["http://news.example/"]);
});

test.each([
  ["https://news.corp.example/", "NODE_EXTRA_CA_CERTS"],
  ["https://blocked.corp.example/", "whoever runs the proxy"],
])("%s fails with the network's remedy, not the page's", async (url, fix) => {
  await startCompanyNetwork();
  await expect(get(url)).rejects.toMatchObject({ code: "network-fault", fix: expect.stringContaining(fix) });
});
