import { randomBytes } from "node:crypto";
import { lstat, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../test/support/contexts.ts";
import { Folder } from "../store/folder.ts";
import { extractZip, zipStream } from "./zip.ts";

const MEGABYTE = 1024 * 1024;
const LIMITS = { entries: 10, bytes: MEGABYTE };
const UNIX = 3;

async function onDisk(bytes) {
  const location = join(await temporaryFolder(), "a.zip");
  await writeFile(location, bytes);
  return location;
}

async function extracted(bytes) {
  const folder = new Folder(join(await temporaryFolder(), "out"));
  const error = await extractZip(await onDisk(bytes), folder, LIMITS).catch((thrown) => thrown);
  return { folder, error, modeOf: async (path) => (await lstat(join(folder.root, path))).mode & 0o177777 };
}

test("files come out of a zip with the names, bytes and permissions that they went in with", async () => {
  const photo = randomBytes(300_000);
  const zip = await buffer(
    zipStream([
      { path: "写真/ünï.png", location: await onDisk(photo) },
      { path: "bin/run.sh", content: "echo é", mode: 0o100755 },
      { path: " keys ", content: new Uint8Array(), mode: 0o600 },
    ]),
  );

  const { folder, modeOf } = await extracted(zip);

  expect(Object.keys(unzipSync(zip))).toEqual(["写真/ünï.png", "bin/run.sh", " keys "]);
  expect(photo.equals(await folder.read("写真/ünï.png"))).toBe(true);
  expect(await folder.readText("bin/run.sh")).toBe("echo é");
  expect(await Promise.all(["写真/ünï.png", "bin/run.sh", " keys "].map(modeOf))).toEqual([
    0o100644, 0o100755, 0o100600,
  ]);
});

test("a zip that lacks one of its files fails instead of looking whole", async () => {
  const missing = join(await temporaryFolder(), "gone.txt");

  await expect(buffer(zipStream([{ path: "gone.txt", location: missing }]))).rejects.toThrow("ENOENT");
});

test("a zip is made only as far as it is read, and the work stops when its reader leaves", async () => {
  const content = randomBytes(MEGABYTE);
  let taken = 0;
  let stopped = false;
  function* endless() {
    try {
      while (true) yield { path: `${taken++}.bin`, content };
    } finally {
      stopped = true;
    }
  }
  const zip = zipStream(endless());

  await buffer(zipStream(["a", "b", "c", "d", "e", "f"].map((path) => ({ path, content }))));
  zip.destroy();

  await expect.poll(() => stopped).toBe(true);
  expect(taken).toBe(1);
});

test.each([
  ["too many files", Object.fromEntries([..."abcdefghijk"].map((name) => [name, strToU8(name)])), "more than 10 files"],
  ["too many bytes", { a: strToU8("a"), b: new Uint8Array(MEGABYTE) }, "more than 1 MB"],
  ["a path that climbs out", { a: strToU8("a"), "../b": strToU8("b") }, "Unsafe filename"],
  ["a Windows path that climbs out", { "..\\b": strToU8("b") }, "Unsafe filename"],
  ["an absolute path", { "/b": strToU8("b") }, "Unsafe filename"],
])("a zip with %s is refused before anything is written", async (_, files, reason) => {
  const { folder, error } = await extracted(zipSync(files));

  expect(error).toMatchObject({ code: "damaged-file", problem: expect.stringContaining(reason) });
  expect(await folder.list()).toEqual([]);
});

test("a file that is larger than the index says is refused, and not written out", async () => {
  const zip = Buffer.from(zipSync({ big: new Uint8Array(20 * MEGABYTE) }));
  zip.writeUInt32LE(100, 22);
  zip.writeUInt32LE(100, zip.indexOf("PK\x01\x02", 0, "latin1") + 24);

  const { folder, error } = await extracted(zip);

  expect(error.code).toBe("damaged-file");
  expect((await readFile(join(folder.root, "big"))).length).toBeLessThanOrEqual(100);
});

test("a zip with one changed byte is refused", async () => {
  const zip = Buffer.from(zipSync({ a: strToU8("the text") }, { level: 0 }));
  zip.write("T", zip.indexOf("the text"));

  expect((await extracted(zip)).error).toMatchObject({ code: "damaged-file" });
});

test("a link comes out as a plain file, and no file keeps a set-user-id bit", async () => {
  const { modeOf } = await extracted(
    zipSync({
      link: [strToU8("../outside"), { os: UNIX, attrs: 0o120777 * 2 ** 16 }],
      tool: [strToU8("x"), { os: UNIX, attrs: 0o104755 * 2 ** 16 }],
    }),
  );

  expect([await modeOf("link"), await modeOf("tool")]).toEqual([0o100644, 0o100755]);
});

test("a zip made by Windows PowerShell unpacks into its folders", async () => {
  const { folder } = await extracted(zipSync({ "work\\": new Uint8Array(), "work\\post.md": strToU8("Hello") }));

  expect(await folder.list()).toEqual(["work/post.md"]);
});
