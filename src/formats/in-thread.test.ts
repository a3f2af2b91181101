import { execa } from "execa";
import { expect, test } from "vitest";
import { docxOf } from "../../test/support/files.ts";
import { inThread, threadPool } from "./in-thread.ts";
import { readFile } from "./read.ts";

const RIDERS = Buffer.from("route,riders\nHarbour,30\nHill,12");

test("a file that is read in a thread gives the same result", async () => {
  expect(await inThread("readFile", ["riders.csv", RIDERS])).toEqual(await readFile("riders.csv", RIDERS));
});

test("a file that cannot be read is refused in the same words", async () => {
  const { code, kind, problem, fix } = await readFile("riders.xlsx", RIDERS).catch((error) => error);

  await expect(inThread("readFile", ["riders.xlsx", RIDERS])).rejects.toMatchObject({
    name: "HandoverError",
    code,
    kind,
    problem,
    fix,
  });
});

test("a stop ends the reading, and the next file is read all the same", async () => {
  const stop = new AbortController();
  const reading = inThread("readFile", ["riders.csv", RIDERS], stop.signal);
  stop.abort(new Error("Stopped by the user"));

  await expect(reading).rejects.toThrow("Stopped by the user");
  expect((await inThread("readFile", ["riders.csv", RIDERS])).tables).toHaveLength(1);
});

test("a small file that unpacks to more than memory holds is refused, and harms no other", async () => {
  const small = threadPool(48);
  const inSmallThread = (name, input) => small({ name, input });
  const packed = docxOf("<w:p><w:r><w:t>Again</w:t></w:r></w:p>".repeat(500_000));

  await expect(inSmallThread("readFile", ["long.docx", packed])).rejects.toThrow("long.docx takes more than 48 MB");
  expect((await inSmallThread("readFile", ["riders.csv", RIDERS])).tables).toHaveLength(1);
});

test("a command waits for its reading, and ends without waiting for idle threads", async () => {
  const script = `const { inThread } = await import(${JSON.stringify(import.meta.resolve("./in-thread.ts"))});
    await inThread("readFile", ["a.txt", Buffer.from("Hello")]);
    setTimeout(() => console.log("still running"), 10_000).unref();
    console.log("read");`;

  const { stdout } = await execa(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script]);

  expect(stdout).toBe("read");
});
