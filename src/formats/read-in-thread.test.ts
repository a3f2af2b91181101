import { expect, test } from "vitest";
import { readFile } from "./read.ts";
import { readInThread, SMALL_FILE_BYTES } from "./read-in-thread.ts";

const row = (index) => `${"Harbour ".repeat(20)}${index},${index * 3}\n`;
const LARGE = Buffer.from(`route,riders\n${Array.from({ length: 3500 }, (_, index) => row(index)).join("")}`);

test("a large file is read in a thread, with the same result", async () => {
  expect(LARGE.length).toBeGreaterThan(SMALL_FILE_BYTES);

  expect(await readInThread("riders.csv", LARGE)).toEqual(await readFile("riders.csv", LARGE));
});

test("a large file that cannot be read is refused in the same words", async () => {
  const { code, kind, problem, fix } = await readFile("riders.xlsx", LARGE).catch((error) => error);

  await expect(readInThread("riders.xlsx", LARGE)).rejects.toMatchObject({
    name: "HandoverError",
    code,
    kind,
    problem,
    fix,
  });
});

test("a stop ends the reading of a large file", async () => {
  await expect(readInThread("riders.csv", LARGE, AbortSignal.timeout(1))).rejects.toThrow(/abort/i);
});
