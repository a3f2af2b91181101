import { expect, test } from "vitest";
import { thumbnailOf } from "./thumbnail.ts";

function thumbnail(path, content, outcome = {}) {
  const store = { blobs: () => ({ size: async () => content.length, read: async () => Buffer.from(content) }) };
  return thumbnailOf(store, "p_1", new Map([[path, "hash"]]), { checks: [], deliverables: [], ...outcome });
}

test("a document's thumbnail is its opening words without markup, and another file's is its name", async () => {
  const post = "---\ntitle: Leeks\n---\n# Leeks\n\nThey **sell** [well](https://example.com).";

  expect(await thumbnail("post.md", post)).toEqual({ kind: "markdown", url: null, text: "Leeks\nThey sell well." });
  expect(await thumbnail("sales.csv", "a,b")).toEqual({ kind: "data", url: null, text: "sales.csv" });
});

test("an app's thumbnail is its first screenshot", async () => {
  const checks = [{ target: "shop", pictures: [{ label: "Home", record: "shots/home.png" }] }];
  const deliverables = [{ contract: { kind: "app" }, targets: ["shop"] }];

  expect(await thumbnail("shop/package.json", "{}", { checks, deliverables })).toMatchObject({
    kind: "react-app",
    url: "/api/studio/projects/p_1/records/shots/home.png",
  });
});
