import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { redirect, startWeb } from "../../test/support/web-server.ts";
import { fetchPublic } from "./fetch.ts";
import { isPublicAddress, mayConnect } from "./fetch-addresses.ts";

describe("the address rules", () => {
  const v4 = [
    "127.0.0.1",
    "0.0.0.0",
    "10.1.2.3",
    "172.16.0.1",
    "192.168.1.1",
    "169.254.1.1",
    "100.64.0.1",
    "224.0.0.1",
  ];
  const v6 = ["::1", "::", "fe80::1", "fd00::1", "::ffff:10.0.0.1", "::7f00:1", "64:ff9b::a00:1", "2002:a00:1::"];

  test("every kind of private address is private", () => {
    expect([...v4, ...v6, "nonsense"].filter(isPublicAddress)).toEqual([]);
  });

  test("their public neighbours are public", () => {
    const open = ["172.32.0.1", "100.128.0.1", "2606:4700::1", "::ffff:11.0.0.1", "64:ff9b::b00:1"];
    expect(open.filter(isPublicAddress)).toEqual(open);
  });

  test.each([
    ["http://wiki.lan/", "10.0.0.5", "Wiki.lan:80", true],
    ["https://wiki.lan/", "10.0.0.5", "10.0.0.5:443", true],
    ["http://[fd00::5]:81/", "fd00::5", "[fd00::5]:81", true],
    ["http://wiki.lan:81/", "10.0.0.5", "wiki.lan:80", false],
    ["http://mail.lan/", "10.0.0.6", "wiki.lan:80", false],
    ["https://news.example/", "198.19.0.7", "fake-ip:443", true],
    ["https://news.example/", "fc00::7", "fake-ip:443", true],
    ["https://news.example/", "198.19.0.7", "fake-ip:80", false],
    ["https://198.19.0.7/", "198.19.0.7", "fake-ip:443", false],
  ])("%s at %s, with %s allowed: %s", (url, address, allowed, expected) => {
    expect(mayConnect(new URL(url), address, [allowed])).toBe(expected);
  });
});

const get = (url, options) => fetchPublic(url, { allow: [], signal: new AbortController().signal, ...options });

test.each(["127.0.0.1", "localhost", "2130706433"])("a private server is not contacted as %s", async (host) => {
  const web = await startWeb({ "/": { body: "Private." } });
  await expect(get(web.origin.replace("127.0.0.1", host))).rejects.toMatchObject({ code: "private-address" });
  expect(web.requests).toEqual([]);
});

test("an allowed server is fetched, also by a name that resolves to it", async () => {
  const web = await startWeb({ "/": { type: "Text/Plain; charset=Shift_JIS", body: "Hello." } });
  const fetched = await get(web.origin.replace("127.0.0.1", "localhost"), { allow: [web.host] });
  expect(fetched).toMatchObject({
    status: 200,
    mediaType: "text/plain",
    charset: "Shift_JIS",
    body: Buffer.from("Hello."),
  });
});

test("an allowed server cannot redirect to a private one", async () => {
  const inner = await startWeb({ "/": { body: "Private." } });
  const outer = await startWeb({ "/": redirect(inner.origin) });
  const refused = { code: "private-address", fix: expect.stringContaining(`${inner.host} to HANDOVER_FETCH_ALLOW`) };
  await expect(get(outer.origin, { allow: [outer.host] })).rejects.toMatchObject(refused);
  expect(inner.requests).toEqual([]);
});

test.each([
  ["redirects for ever", redirect("/"), {}, "redirects more than"],
  ["redirects to something other than the web", redirect("data:,Hello"), {}, "not a web address"],
  ["never ends", (_, response) => response.write("Hel"), { timeoutMs: 100 }, "did not answer within"],
  [
    "unpacks past the limit",
    { headers: { "content-encoding": "gzip" }, body: gzipSync("a".repeat(2e6)) },
    { maxBytes: 1e6 },
    "larger than 1 MB",
  ],
])("a page that %s is given up on", async (_, served, options, problem) => {
  const web = await startWeb({ "/": served });
  await expect(get(web.origin, { allow: [web.host], ...options })).rejects.toThrow(problem);
});
