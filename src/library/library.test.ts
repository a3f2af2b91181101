import { symlink } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { temporaryFolder } from "../../test/support/contexts.ts";
import { agentText, filesOf, generatorText, skillText } from "../../test/support/library.ts";
import { StrictGeneratorSchema } from "../kinds/schemas.ts";
import { Folder } from "../store/folder.ts";
import { vocabularyOf } from "../studio/vocabulary.ts";
import { decodeFiles } from "./item-files.ts";
import { Library } from "./library.ts";

const vocabulary = vocabularyOf([], { mcpServers: {} });

async function libraryWith(files = {}) {
  const home = new Folder(temporaryFolder());
  for (const [path, content] of Object.entries(files)) await home.write(path, content);
  const library = new Library(home.root, StrictGeneratorSchema);
  return { home, library, own: async () => (await library.list()).filter(({ builtIn }) => !builtIn) };
}

const one = (text) => filesOf({ "item.yaml": text });

test("a file that does not load is listed with its fault, and can be mended or deleted", async () => {
  const { library, own } = await libraryWith({
    "generators/broken.yaml": "id: [",
    "generators/note copy.yaml": generatorText(),
    "generators/note.yaml": generatorText(),
    "agents/latin.yaml": Buffer.from(agentText({ name: "André" }), "latin1"),
    "agents/writer.yaml": agentText({ id: "writer" }),
    "skills/bare/README.md": "Hello",
    "skills/misnamed/SKILL.md": skillText(),
  });

  expect(Object.fromEntries((await own()).map(({ id, fault }) => [id, fault]))).toEqual({
    broken: expect.stringContaining("broken.yaml is not valid YAML"),
    "note copy.yaml": expect.stringContaining("and so has note.yaml"),
    note: undefined,
    latin: expect.stringContaining("not UTF-8"),
    writer: expect.stringContaining("must differ from the built-in roles"),
    bare: expect.stringContaining("There is no SKILL.md"),
    misnamed: expect.stringContaining('its folder is "misnamed"'),
  });
  await expect(library.generator("broken")).rejects.toThrow("not valid YAML");

  await library.save("generator", one(generatorText("mended")), {
    replaces: await library.read("generator", "broken"),
  });
  await library.remove("generator", "note copy.yaml");
  expect((await own()).filter(({ kind }) => kind === "generator").map(({ id }) => id)).toEqual(["mended", "note"]);
});

test("a link that leads nowhere is listed with its fault, beside what loads", async () => {
  const { home, own } = await libraryWith({ "generators/note.yaml": generatorText() });
  await symlink(join(home.root, "moved.yaml"), join(home.root, "generators/lost.yaml"));

  expect((await own()).map(({ id, fault }) => [id, fault])).toEqual([
    ["lost", expect.stringContaining("lost.yaml")],
    ["note", undefined],
  ]);
});

test("files saved on Windows load like any other", async () => {
  const windows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  const { own } = await libraryWith({
    "generators/Note.YML": windows(generatorText()),
    "agents/house.yaml": windows(agentText()),
    "skills/minutes/SKILL.md": windows(skillText()),
  });

  expect((await own()).map(({ id, fault }) => fault ?? id)).toEqual(["note", "house-writer", "minutes"]);
});

test("a new item never takes the place of another, not even of one being created at that moment", async () => {
  const { library } = await libraryWith();
  const both = await Promise.allSettled([1, 2].map(() => library.save("generator", one(generatorText()))));

  expect(both.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  await expect(library.save("generator", one(generatorText("blog-post")))).rejects.toMatchObject({ code: "id-taken" });
});

test("an edit is refused if the file changed after it was read", async () => {
  const { library, home } = await libraryWith({ "agents/house-writer.yaml": agentText() });
  const replaces = await library.read("agent", "house-writer");
  await home.write("agents/house-writer.yaml", agentText({ name: "By hand" }));

  await expect(library.save("agent", one(agentText()), { replaces })).rejects.toThrow("has changed since it was read");
  expect(await library.agents()).toMatchObject([{ name: "By hand" }]);
});

test("every built-in generator can be saved as the user's version, and comes back when that is deleted", async () => {
  const { library } = await libraryWith();
  const shipped = await library.list();
  expect(shipped.length).toBeGreaterThan(0);
  for (const { id } of shipped) {
    const replaces = await library.read("generator", id);
    const saved = await library.save("generator", decodeFiles(replaces.files), { replaces, vocabulary });
    expect(saved).toMatchObject({ id, builtIn: false, overrides: true });
    await library.remove("generator", id);
  }

  expect(await library.list()).toEqual(shipped);
  await expect(library.remove("generator", "blog-post")).rejects.toThrow("built in");
});

test.each([
  [{ dependsOn: ["ghost"] }, 'depends on "ghost", which is no step'],
  [{ dependsOn: ["draft"] }, "in a cycle"],
  [{ title: "For {{inputs.client}}" }, 'uses the input "client"'],
  [{ instruction: "{{steps.other.output}}" }, 'uses the output of "other"'],
  [{ skills: ["files.shred"] }, 'There is no skill "files.shred"'],
  [{ role: "wizard" }, 'There is no role "wizard"'],
])("a generator with %j is not saved", async (step, problem) => {
  const { library, own } = await libraryWith();

  await expect(library.save("generator", one(generatorText("note", step)), { vocabulary })).rejects.toThrow(problem);
  expect(await own()).toEqual([]);
});

describe("a skill bundle", () => {
  const files = { "skills/minutes/SKILL.md": skillText(), "skills/minutes/scripts/a.sh": "echo one" };
  const approve = async (library) => library.approve("minutes", (await library.read("skill", "minutes")).digest);

  test.each([
    ["changed", (home) => home.write("skills/minutes/scripts/a.sh", "echo two")],
    ["added", (home) => home.write("skills/minutes/.hidden", "")],
    ["removed", (home) => home.remove("skills/minutes/scripts/a.sh")],
  ])("loses its approval when a file is %s, and the old reading cannot approve it", async (_, change) => {
    const { library, home } = await libraryWith(files);
    const { digest } = await library.read("skill", "minutes");
    expect(await library.approvedBundles()).toEqual([]);
    await library.approve("minutes", digest);
    expect(await library.approvedBundles()).toHaveLength(1);

    await change(home);

    expect(await library.approvedBundles()).toEqual([]);
    await expect(library.approve("minutes", digest)).rejects.toMatchObject({ code: "changed-since-read" });
  });

  test("keeps its approval when a file manager or git leaves files in it, which agents do not get", async () => {
    const { library, home } = await libraryWith(files);
    await approve(library);
    for (const path of [".DS_Store", ".git/HEAD"]) await home.write(`skills/minutes/${path}`, "x");

    const [bundle] = await library.approvedBundles();
    expect([...bundle.files.keys()]).toEqual(["SKILL.md", "scripts/a.sh"]);
  });

  test("that is deleted and made again is not approved", async () => {
    const { library } = await libraryWith(files);
    await approve(library);
    const entry = await library.read("skill", "minutes");
    await library.remove("skill", "minutes");

    expect(await library.save("skill", decodeFiles(entry.files))).toMatchObject({ approved: false });
  });

  test("keeps a picture's bytes when it is renamed, and loses the files that were left out", async () => {
    const picture = Buffer.from([0x89, 0x50, 0xff, 0x00]);
    const { library, home } = await libraryWith({ ...files, "skills/minutes/logo.png": picture });
    const replaces = await library.read("skill", "minutes");
    const edited = [
      { path: "SKILL.md", content: skillText("notes") },
      ...replaces.files.filter((file) => file.encoding),
    ];

    await library.save("skill", decodeFiles(edited), { replaces });

    expect(await home.list("skills")).toEqual(["skills/notes/SKILL.md", "skills/notes/logo.png"]);
    expect(await home.read("skills/notes/logo.png")).toEqual(picture);
  });

  test("with two files of one name is refused, and neither is dropped", () => {
    expect(() => filesOf({ "SKILL.md": skillText(), "skill.md": "Other" })).toThrow("Two files are named skill.md");
  });

  test("past the size limit is listed with that fault, and cannot be approved", async () => {
    const { library, own } = await libraryWith({ ...files, "skills/minutes/big.txt": "x".repeat(3.5 * 2 ** 20) });

    expect((await own())[0].fault).toContain("the limit is 500 files and 3 MB");
    await expect(approve(library)).rejects.toMatchObject({ code: "too-large" });
  });
});
