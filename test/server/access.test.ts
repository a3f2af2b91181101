import { expect, test } from "vitest";
import { Folder } from "../../src/store/folder.ts";
import { temporaryFolder } from "../support/contexts.ts";
import { serverWith } from "../support/server.ts";

const TOKEN = "a-long-secret";

async function builtPage() {
  const page = new Folder(temporaryFolder());
  await page.write("index.html", "<title>Handover</title>");
  await page.write("assets/main-1a2b.js", "export {};");
  return page.root;
}

test("scripts and the studio's own page are answered, and other sites are not", async () => {
  const { get, call } = await serverWith();
  const studio = "studio.handover.localhost:4700";
  const cases = [
    [200, { host: "127.0.0.1:4700" }],
    [200, { host: "[::1]:4700" }],
    [200, { host: "localhost:8080", origin: "http://localhost:8080", "sec-fetch-site": "same-origin" }],
    [200, { host: studio, "sec-fetch-site": "none" }],
    [403, { host: "localhost:4700", origin: "http://localhost:5000" }],
    [403, { host: "localhost:4700", origin: "null" }],
    [403, { host: studio, "sec-fetch-site": "same-site" }],
    [403, { host: studio, "sec-fetch-site": "cross-site", "sec-fetch-dest": "document" }],
    [403, { host: "app.handover.localhost:4700" }],
    [403, { host: "rebound.test:4700", origin: "http://rebound.test:4700" }],
  ];

  for (const [status, headers] of cases) {
    expect([(await get("/api/studio/projects", headers)).statusCode, headers]).toEqual([status, headers]);
  }
  const forged = await call("PATCH", "/api/settings", { mode: "auto" }, { origin: "http://other.test" });
  expect(forged.json()).toMatchObject({ code: "foreign-origin" });
  expect((await get("/api/settings")).json().inForce.mode).toBe("default");
});

test("with a token, every route but the sign-in is refused without it", async () => {
  const { get, call } = await serverWith({ env: { HANDOVER_TOKEN: TOKEN }, webRoot: await builtPage() });
  const { paths } = (await get("/api/openapi.json", { authorization: `Bearer ${TOKEN}` })).json();
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => [method, path]),
  );

  const open = [];
  for (const [method, path] of [...routes, ["get", "/api/openapi.json"], ["get", "/%61pi/health"]]) {
    if ((await call(method, path.replace(/\{.*?\}/g, "x"))).statusCode !== 401) open.push(path);
  }

  expect(routes.length).toBeGreaterThan(40);
  expect([...new Set(open)]).toEqual(["/api/session"]);
  expect((await get("/api/health", { authorization: "Bearer wrong" })).statusCode).toBe(401);
  expect((await get("/api/health", { authorization: `Bearer ${TOKEN}`, host: "studio.test" })).statusCode).toBe(200);
  expect((await get("/")).body).toContain("<title>");
});

test("signing in sets a cookie that scripts cannot read, that does not hold the token and cannot be forged", async () => {
  const { get, call } = await serverWith({ env: { HANDOVER_TOKEN: TOKEN } });
  const host = "studio.handover.localhost";
  expect((await get("/api/session")).json()).toMatchObject({ tokenRequired: true, signedIn: false });
  expect((await call("POST", "/api/session", { token: "guess" })).statusCode).toBe(401);

  const header = (await call("POST", "/api/session", { token: TOKEN }, { host })).headers["set-cookie"];
  const [cookie] = header.split(";");

  expect(header).toMatch(/^__Host-handover=.*HttpOnly; Secure; SameSite=Strict/);
  expect(header).not.toContain(TOKEN);
  expect((await get("/api/health", { host, cookie })).statusCode).toBe(200);
  expect((await get("/api/health", { host, cookie: cookie.replace(/\.\d/, ".9") })).statusCode).toBe(401);
  expect((await get("/api/health", { host, cookie: cookie.replace("__Host-", "") })).statusCode).toBe(401);
});

test("the page is served for its own routes, under a policy that names no outside host", async () => {
  const { get } = await serverWith({ webRoot: await builtPage() });

  const page = await get("/projects/p_1?output=post.md", {
    "sec-fetch-site": "cross-site",
    "sec-fetch-dest": "document",
  });

  expect(page.body).toContain("<title>Handover</title>");
  expect(page.headers["content-security-policy"]).toMatch(/default-src 'self'.*frame-ancestors 'none'/);
  const besidesPreviews = page.headers["content-security-policy"].replaceAll(" *.localhost:*", "");
  expect(besidesPreviews).not.toMatch(/\*|https?:|'unsafe-eval'/);
  expect((await get("/assets/main-1a2b.js")).headers["cache-control"]).toContain("immutable");
  expect((await get("/assets/gone.js")).statusCode).toBe(404);
  expect((await get("/api/nothing")).json()).toMatchObject({ code: "no-such-route" });
  expect((await get("/assets/..%2f..%2fsettings.json")).statusCode).toBe(403);
});

test("the API's description names its main shapes, and each of its references leads somewhere", async () => {
  const { get } = await serverWith();

  const answer = await get("/api/openapi.json");
  const { paths, components } = answer.json();

  const { responses } = paths["/api/studio/projects"].post;
  expect(responses[201].content["application/json"].schema.$ref).toBe("#/components/schemas/Project");
  const referenced = [...answer.body.matchAll(/"\$ref":"([^"]+)"/g)].map(([, reference]) => reference);
  const known = Object.keys(components.schemas).map((name) => `#/components/schemas/${name}`);
  expect(referenced.filter((reference) => !known.includes(reference))).toEqual([]);
});
