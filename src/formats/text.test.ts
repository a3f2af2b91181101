import { expect, test } from "vitest";
import { readFile } from "./read.ts";
import { decodeText } from "./text.ts";

const MARKED = {
  "UTF-8": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16 LE": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16 BE": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
};
const FILES = {
  "a.csv": "Shop,Sales\r\nCafé 港,10\r\nHill,20",
  "a.md": "# Café 港 🙂",
  "a.txt": "Café 港",
  "a.json": '{"shop":"Café 港"}',
  "a.html": "<p>Café 港</p>",
};

test.each(Object.keys(MARKED))("a byte-order mark settles %s in every text format", async (encoding) => {
  for (const [name, text] of Object.entries(FILES)) {
    const read = await readFile(name, MARKED[encoding](text));

    expect(read.parts).toEqual((await readFile(name, Buffer.from(text))).parts);
    expect(read.parts[0].text).toContain("Café 港");
  }
});

test("the mark outranks what a server declares", () => {
  expect(decodeText("a.txt", MARKED["UTF-8"]("Café"), "windows-1252")).toBe("Café");
});

test.each([
  ["UTF-16 without a mark", Buffer.from("Hello", "utf16le")],
  ["UTF-16 that is cut in a letter", MARKED["UTF-16 LE"]("Hello").subarray(0, -1)],
  ["UTF-32", Buffer.from("fffe000048000000", "hex")],
  ["Windows-1252", Buffer.from("Café", "latin1")],
])("%s is refused with the remedy", (_, bytes) => {
  expect(() => decodeText("a.txt", bytes)).toThrow(
    expect.objectContaining({ code: "unknown-encoding", fix: expect.stringContaining("Save it as UTF-8") }),
  );
});
