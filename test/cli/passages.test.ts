import { expect, test } from "vitest";
import { CITING_POST, STAFF_NOTES } from "../support/cited-work.ts";
import { commandLineWith } from "../support/command-line.ts";
import { postRequest, writerOf } from "../support/writer.ts";

test("--out says what verify will lack, and with the cited passages verify passes, says so, and fails a changed figure", async () => {
  const files = { "staff.txt": STAFF_NOTES, "post.json": JSON.stringify(postRequest().generator) };
  const { handover, folder } = await commandLineWith({ model: await writerOf({ "post.md": CITING_POST }), files });
  const written = async () =>
    (await Promise.all((await folder.list("out")).map((path) => folder.readText(path)))).join();
  const flat = ({ stdout }) => stdout.replace(/\s+/g, " ");

  const run = await handover("run", "A post.", "--generator", "post.json", "--attach", "staff.txt", "--out", "out");
  const advised = /`handover (show \S+ --out out --with-passages)`/.exec(flat(run))[1].split(" ");
  expect(flat(run)).toContain("cannot check what is cited from staff.txt");
  expect(await folder.readText("out/RECEIPT.md")).toContain("Nothing of staff.txt travelled");
  expect((await handover("verify", "out")).exitCode).toBe(1);

  await handover(...advised.slice(0, -1), "--with-attachments");
  expect(await written()).toContain("swordfish");
  await handover(...advised);
  const verified = await handover("verify", "out");
  expect(verified.exitCode).toBe(0);
  for (const text of [flat(verified), await folder.readText("out/RECEIPT.md")])
    expect(text).toMatch(/Only the cited passages of staff.txt travelled.*does not prove/);
  expect(await written()).not.toContain("swordfish");

  await folder.write("out/post.md", CITING_POST.replace("340", "430"));
  const { checks } = JSON.parse((await handover("verify", "out", "--json")).stdout);
  expect(checks.filter(({ state }) => state === "failed").map(({ id }) => id)).toEqual([
    "receipt.files",
    "document.figures",
  ]);
  expect((await handover(...advised, "--with-attachments")).exitCode).toBe(2);
});
