import { expect, test } from "vitest";
import { temporaryFolder } from "../../test/support/contexts.ts";
import { Folder } from "../store/folder.ts";
import { convertFile, offeredExports } from "./convert.ts";

async function convert(name, to, markdown = "## Leeks\n\nThey sell well.\n") {
  const folder = new Folder(temporaryFolder());
  await folder.write(name, markdown);
  return convertFile(await folder.resolve(name), to, { host: {}, signal: new AbortController().signal });
}

test.each([
  ["photo.png", "pdf", "photo.png cannot be converted to PDF."],
  ["report.docx", "pptx", "Slides are made from Markdown, which report.docx is not."],
  ["post.md", "epub", "post.md cannot be converted to EPUB."],
])("converting %s to %s is refused with the reason", async (name, to, problem) => {
  await expect(convert(name, to)).rejects.toMatchObject({ problem });
});

test.each(["pptx", "docx", "pdf"])("a model's thinking is not exported to %s", async (to) => {
  await expect(
    convert("leeks.md", to, "## Leeks\n\n- <think>Which month?</think> They sell well."),
  ).rejects.toMatchObject({
    problem: expect.stringContaining("the tag <think> on line 3"),
  });
});

test.each(["pptx", "docx"])("a thinking tag in backticks is exported to %s", async (to) => {
  expect((await convert("tags.md", to, "## Tags\n\nModels write `<think>` first.")).notes).toEqual([]);
});

test("the download menu makes no slides, which would leave without their checks", () => {
  const offered = offeredExports().filter(({ from }) => from.includes("md"));

  expect(offered.map(({ to }) => to)).toEqual(["docx", "pdf", "xlsx"]);
});
