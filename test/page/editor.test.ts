import { describe, expect, test } from "vitest";
import { installed } from "../support/installed.ts";
import { postRequest, writerOf } from "../support/writer.ts";
import { editorIn, LONG_POST, savedPost } from "./editing.ts";
import { barriersOn, useBrowser } from "./visitor.ts";

const visit = useBrowser();

describe.runIf(installed.browser)("the Markdown editor", () => {
  test("is loaded only on Edit, and is worked by keyboard alone: undo, search, Tab out and save", async () => {
    const studio = await visit({ model: await writerOf({ "post.md": LONG_POST }) });
    const { page, open, stage, reaches } = studio;
    const [scripts, refusals] = [[], []];
    page.on("response", (answer) => answer.url().endsWith(".js") && scripts.push(answer.text()));
    page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && refusals.push(message.text()));
    const hasEditor = async () => (await Promise.all(scripts)).some((code) => code.includes("cm-content"));
    const { id } = await open(postRequest());
    await stage.getByText("Owners are known.").waitFor();
    expect(await hasEditor()).toBe(false);

    const editor = editorIn(page);
    await stage.getByRole("link", { name: "Edit" }).press("Enter");
    await editor.field.and(page.locator(":focus")).waitFor();
    expect(await hasEditor()).toBe(true);
    await page.keyboard.type("Oops");
    await page.keyboard.press("ControlOrMeta+z");
    expect(await editor.text()).toBe(LONG_POST);

    await page.keyboard.press("ControlOrMeta+f");
    await page.keyboard.type("daily");
    await page.keyboard.press("Enter");
    expect(await barriersOn(page)).toEqual([]);
    await page.keyboard.press("Escape");
    await page.keyboard.type("weekly");
    await page.keyboard.press("Tab");
    await stage.getByRole("region", { name: "Preview" }).and(page.locator(":focus")).getByText("weekly").waitFor();
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("ControlOrMeta+Enter");

    await page.getByText("is saved, in revision 2").waitFor();
    await reaches("Done");
    expect(await savedPost(studio, id)).toBe(LONG_POST.replace("daily", "weekly"));
    expect(refusals).toEqual([]);
  });

  test.each([
    ["light", 1280],
    ["dark", 390],
  ])(
    "opens on a finding's line, and keeps findings in view as text is typed (%s, %i px)",
    async (colorScheme, width) => {
      const post = `${LONG_POST}${Array.from({ length: 30 }, (_, index) => `\nRule ${index} holds.\n`).join("")}\nLorem ipsum dolor sit amet.\n`;
      const model = await writerOf({ "post.md": post });
      const { page, open, stage } = await visit({ model, colorScheme, viewport: { width, height: 800 } });
      await open(postRequest({ terms: ["submarine"] }));
      await stage.getByRole("link", { name: "post.md, line 71" }).click();
      await stage.getByRole("link", { name: "Edit" }).click();

      const note = stage.getByRole("note");
      const notedLine = stage.locator("[role=note] + .cm-line");
      await note.getByText(/Lorem ipsum/).waitFor();
      await stage.getByRole("region", { name: "Findings on the whole file" }).getByText("submarine").first().waitFor();
      const [frame, box] = [await stage.locator(".cm-scroller").boundingBox(), await note.boundingBox()];
      expect(box.y).toBeGreaterThanOrEqual(frame.y);
      expect(box.y + box.height).toBeLessThan(frame.y + frame.height);
      await stage.locator(".cm-lineNumbers").getByText("71", { exact: true }).waitFor();
      expect(await barriersOn(page)).toEqual([]);

      await page.keyboard.type("A new line.\n\nStill ");
      expect(await notedLine.innerText()).toBe("Still Lorem ipsum dolor sit amet.");

      await page.keyboard.press("ControlOrMeta+Home");
      await page.keyboard.type("Above.\n\n");
      await page.keyboard.press("ControlOrMeta+End");
      await page.keyboard.press("ArrowUp");
      expect(await notedLine.innerText()).toBe("Still Lorem ipsum dolor sit amet.");
    },
  );

  test("keeps the byte order mark and the line endings of a file from Windows", async () => {
    const fromWindows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    const studio = await visit({ model: await writerOf() });
    const { id } = await studio.run(postRequest());
    await studio.call("POST", `/api/studio/projects/${id}/edits`, { path: "post.md", content: fromWindows(LONG_POST) });
    const editor = editorIn(studio.page);
    await editor.open(id);

    await editor.append("Meetings", "\n\nDemos are frequent.");
    await editor.save();

    await studio.page.getByText("is saved, in revision 3").waitFor();
    expect(await savedPost(studio, id)).toBe(fromWindows(LONG_POST.replace("rare.", "rare.\n\nDemos are frequent.")));
  });
});
