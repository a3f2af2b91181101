import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { temporaryFolder } from "../../../../../test/support/contexts.ts";
import { Folder } from "../../../../store/folder.ts";
import { serveFolder } from "./static-server.ts";

async function site() {
  const outer = new Folder(temporaryFolder());
  const paths = ["index.html", "about.html", "shop/index.html", "my café.CSS", ".env", "../secret.txt"];
  for (const path of paths) await outer.write(`site/${path}`, path);
  symlinkSync(join(outer.root, "secret.txt"), join(outer.root, "site/link.txt"));
  const { origin, close } = await serveFolder(join(outer.root, "site"));
  onTestFinished(close);
  return (path) => fetch(origin + path);
}

test("a folder is served as a static host would serve it", async () => {
  const get = await site();

  expect(await (await get("/?from=mail")).text()).toBe("index.html");
  expect(await (await get("/about")).text()).toBe("about.html");
  expect((await get("/shop")).url).toMatch(/\/shop\/$/);
  expect((await get("/my café.CSS")).headers.get("content-type")).toBe("text/css; charset=utf-8");
});

test.for(["/missing", "/shop/missing.png", "/.env", "/link.txt", "/..%2Fsecret.txt", "/%E0%A4%A"])(
  "%s is a real 404",
  async (path) => {
    expect((await (await site())(path)).status).toBe(404);
  },
);
