import { readFile, symlink } from "node:fs/promises";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { contextWith } from "../../test/support/contexts.ts";
import { tokensOf } from "../model/tokens.ts";
import { fileSkills } from "./files.ts";
import { inParts } from "./parts.ts";

const POST = { kind: "document", path: "post.md" };

async function project(files = {}, overrides = {}) {
  const context = await contextWith(files, overrides);
  const use = (name, input) => fileSkills.find(({ id }) => id === `files.${name}`).run(input, context);
  return { use, workspace: context.workspace };
}

const routes = Array.from({ length: 300 }, (_, n) => `app.get("/route/${n}", handle);\n`).join("");
const essay = "Small teams ship more often than large ones do.\n\n".repeat(200);

describe("writing", () => {
  test.each(["write", "append"])(
    "files.%s sends back LaTeX that JSON has garbled, and names the cause",
    async (name) => {
      const { use, workspace } = await project();
      const { content } = JSON.parse(String.raw`{"content":"The share is $s = \frac{x}{y} \times \beta$."}`);

      await expect(use(name, { path: "post.md", content })).rejects.toMatchObject({
        problem: expect.stringContaining(String.raw`where \frac seems to be meant`),
        fix: expect.stringContaining("backslash doubled"),
      });
      expect(await workspace.exists("post.md")).toBe(false);
    },
  );

  test("an edit may add no control character, and is not stopped by one that was there", async () => {
    const { use, workspace } = await project({ "post.md": "Caf\ufffd prices rose." });

    await expect(use("edit", { path: "post.md", find: "rose", replace: "\beta" })).rejects.toThrow(/beta/);
    await use("edit", { path: "post.md", find: "rose", replace: "fell" });
    expect(await workspace.readText("post.md")).toBe("Caf\ufffd prices fell.");
  });

  test("a Markdown file's length is told against its contract", async () => {
    const { use } = await project({}, { contract: POST, size: { min: 5, max: 8, unit: "words" } });
    const told = [
      await use("write", { path: "./post.md", content: "Small teams ship." }),
      await use("append", { path: "post.md", content: "They review fast." }),
      await use("edit", { path: "post.md", find: "fast", replace: "each change within a day" }),
    ];
    expect(told.map(({ text }) => text)).toEqual([
      "Wrote post.md. It now has 3 words. The contract asks for 5 to 8: that is 2 too few.",
      "Added to post.md. It now has 6 words. The contract asks for 5 to 8, so the length is right.",
      "Edited post.md. It now has 10 words. The contract asks for 5 to 8: that is 2 too many.",
    ]);
  });

  test.each([
    ["../out.md", "outside-project"],
    ["/out.md", "outside-project"],
    [".handover/receipt.json", "not-a-project-file"],
    [".", "not-a-project-file"],
    ["deck.PPTX", "not-text"],
  ])("%s is refused", async (path, code) => {
    const { use, workspace } = await project();
    await expect(use("write", { path, content: "Text." })).rejects.toMatchObject({ code });
    expect(await workspace.list()).toEqual([]);
  });

  test("no skill follows a link out of the project", async () => {
    const [{ use, workspace }, other] = [await project(), await project({ "a.txt": "Theirs." })];
    await symlink(other.workspace.root, join(workspace.root, "link"));
    const input = { path: "link/a.txt", content: "Mine.", find: "Theirs", replace: "Mine", query: "Theirs" };
    for (const name of ["write", "read", "edit", "list", "search", "append", "delete"]) {
      await expect(use(name, input)).rejects.toMatchObject({ code: "outside-project" });
    }
    expect(await readFile(join(other.workspace.root, "a.txt"), "utf8")).toBe("Theirs.");
  });

  test("appending keeps paragraphs apart and tables together, and never adds a part twice", async () => {
    const { use, workspace } = await project();
    for (const content of ["One.", "| a |\n|---|", "| 1 |", essay]) await use("append", { path: "a.md", content });
    await expect(use("append", { path: "a.md", content: essay })).rejects.toMatchObject({ code: "repeated-content" });
    expect(await workspace.readText("a.md")).toBe(`One.\n\n| a |\n|---|\n| 1 |\n\n${essay}`);
  });

  test("a file can be deleted, and a folder cannot", async () => {
    const { use, workspace } = await project({ "a/one.txt": "1", "a/two.txt": "2" });
    await use("delete", { path: "a/one.txt" });
    await expect(use("delete", { path: "a" })).rejects.toMatchObject({ code: "no-such-file" });
    expect(await workspace.list()).toEqual(["a/two.txt"]);
  });
});

describe("destructive edits", () => {
  test.each([
    ["a.ts", "// ... rest unchanged"],
    ["a.ts", "// ... existing code ..."],
    ["a.ts", "// Rest of the code remains the same"],
    ["a.ts", "// rest of the file"],
    ["a.ts", "function a() { /* ... same as before ... */ }"],
    ["a.ts", "// ...other routes"],
    ["a.ts", "// (remaining 280 routes unchanged)"],
    ["a.ts", "// 其余代码保持不变"],
    ["a.tsx", "{/* ... keep existing code */}"],
    ["a.py", "# ... previous functions omitted for brevity"],
    ["a.html", "<!-- rest of the content unchanged -->"],
    ["a.md", "[Rest of the document unchanged]"],
    ["a.md", "*(The remaining sections stay the same.)*"],
    ["a.md", "... rest unchanged ..."],
    ["a.md", "（其余内容不变）"],
  ])("in %s, %s is refused by every skill", async (path, line) => {
    const { use, workspace } = await project({ [path]: routes });
    const refused = { code: "elided-content", problem: expect.stringContaining(line) };
    await expect(use("write", { path, content: `${routes}${line}\n`, shrink: true })).rejects.toMatchObject(refused);
    await expect(use("append", { path, content: line })).rejects.toMatchObject(refused);
    await expect(use("edit", { path, find: 'app.get("/route/7", handle);', replace: line })).rejects.toMatchObject(
      refused,
    );
    expect(await workspace.readText(path)).toBe(routes);
  });

  test.each([
    ["a.md", "The rest of the budget remains unchanged."],
    ["a.md", "Prices rose in March. Everything else stayed the same..."],
    ["a.md", "*Everything else stays the same.*"],
    ["a.md", "## The rest of the report"],
    ["a.md", "- Other tests unchanged"],
    ["a.md", "| Margin | unchanged |"],
    ["a.md", "```js\n// ... existing code ...\n```"],
    ["a.md", "Models write `// rest unchanged` and lose your code."],
    ["a.ts", "const { id,\n  ...rest\n} = props;"],
    ["a.ts", "return {\n  ...existing,\n  ...previous.content,\n  ...unchanged,\n};"],
    ["a.ts", "// Other fields stay unchanged"],
    ["a.ts", "// Remove the existing file"],
    ["a.ts", 'const label = "Loading the rest of the file...";'],
  ])("in %s, honest text passes: %j", async (path, line) => {
    const { use, workspace } = await project({ [path]: "Old.\n" });
    await use("write", { path, content: `Start.\n\n${line}\n` });
    expect(await workspace.readText(path)).toContain(line);
  });

  test("a stub does not replace 300 lines, unless the agent says that it means to", async () => {
    const { use, workspace } = await project({ "routes.ts": routes });
    const stub = { path: "routes.ts", content: "export {};\n" };
    await expect(use("write", stub)).rejects.toMatchObject({ code: "stub-content" });
    expect(await workspace.readText("routes.ts")).toBe(routes);
    await use("write", { ...stub, shrink: true });
    expect(await workspace.readText("routes.ts")).toBe(stub.content);
  });

  test("a draft may be cut down to the length in its contract", async () => {
    const { use } = await project({ "post.md": essay }, { contract: POST, size: { max: 20, unit: "words" } });
    expect((await use("write", { path: "post.md", content: "Small teams ship." })).text).toContain("length is right");
  });
});

describe("editing", () => {
  test.each([
    ["a dollar sign in the replacement", "It costs X.", "X", "$& $1", "It costs $& $1."],
    [
      "other spacing",
      "if (a) {\n\t\trun();\n}",
      "if (a) {\n  run();",
      "if (b) {\n\t\trun();",
      "if (b) {\n\t\trun();\n}",
    ],
    ["curly quotation marks", "It’s “late”.", `It's "late"`, "It is early", "It is early."],
    ["a file saved on Windows or a Mac", "\ufeffCafe\u0301\r\nopen\r\n", "Café\nopen", "Shut", "Shut\n"],
  ])("a passage is replaced despite %s", async (_, before, find, replace, after) => {
    const { use, workspace } = await project({ "a.txt": before });
    await use("edit", { path: "a.txt", find, replace });
    expect(await workspace.readText("a.txt")).toBe(after);
  });

  test("a passage that is missing or occurs twice changes nothing, unless all are asked for", async () => {
    const { use, workspace } = await project({ "a.txt": "red, red" });
    const edit = { path: "a.txt", find: "red", replace: "blue" };
    await expect(use("edit", edit)).rejects.toMatchObject({ code: "ambiguous-edit" });
    await expect(use("edit", { ...edit, find: "green" })).rejects.toMatchObject({ code: "passage-not-found" });
    await use("edit", { ...edit, all: true });
    expect(await workspace.readText("a.txt")).toBe("blue, blue");
  });
});

describe("reading", () => {
  test("a line that a search finds can be opened in a long file", async () => {
    const { use } = await project({ "routes.ts": routes, "logo.bin": new Uint8Array([0, 255]) }, { window: 2000 });
    expect((await use("search", { query: 'ROUTE/250"' })).text).toBe('routes.ts:251: app.get("/route/250", handle);');
    expect((await use("read", { path: "routes.ts", line: 251 })).text).toMatch(
      /route\/250".*part 6 of 7\. Ask for part 7/s,
    );
    await expect(use("read", { path: "routes.ts", part: 8 })).rejects.toMatchObject({ code: "no-such-part" });
  });

  test("a search with too many results says how many were left out", async () => {
    const { use } = await project({ "routes.ts": routes }, { window: 2000 });
    const lines = (await use("search", { query: "route" })).text.split("\n");
    expect(lines.at(-1)).toContain(`${300 - (lines.length - 1)} more lines left out`);
  });

  test("any text comes in parts that fit, and that join up to it again", () => {
    const lines = fc.array(fc.string({ unit: "grapheme", maxLength: 60 }));
    const holds = (parts, text, tokens) =>
      parts.join("") === text && parts.every((part) => part.isWellFormed() && tokensOf(part) <= tokens);
    fc.assert(
      fc.property(lines, fc.integer({ min: 10, max: 50 }), (all, tokens) =>
        holds(inParts(all.join("\n"), tokens), all.join("\n"), tokens),
      ),
      { seed: 1 },
    );
  });
});
