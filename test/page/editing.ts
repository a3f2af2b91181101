import { calls, says, startModel } from "../support/model-server.ts";

export const PARAGRAPHS = ["Reviews are short.", "Releases are daily.", "Meetings are rare.", "Owners are known."];
export const LONG_POST = `# Small teams\n\n${PARAGRAPHS.join("\n\n")}\n`;

/** The editor of post.md in a tab, worked by keyboard. */
export function editorIn(page) {
  const field = page.getByRole("textbox", { name: "Markdown of post.md" });
  return {
    field,
    async open(id) {
      await page.goto(`/projects/${id}?output=post.md`);
      await page.getByRole("link", { name: "Edit", exact: true }).click();
      await field.waitFor();
    },
    text: async () => (await field.locator(".cm-line").allTextContents()).join("\n"),
    /** Types at the end of the line that holds these words. */
    async append(line, words) {
      await field.locator(".cm-line", { hasText: line }).click();
      await page.keyboard.press("End");
      await page.keyboard.type(words);
    },
    save: () => field.press("ControlOrMeta+Enter"),
  };
}

/** A model that writes `post`, and on a follow-up replaces `find`. It holds that back until `release` is called. */
export async function reviserOf(post, find, replace) {
  let release: () => void;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const step = { key: "change", title: "Change it", instruction: "Reword it.", skills: ["files.read", "files.edit"] };
  const model = await startModel(async ({ name, turn, toolNames }) => {
    if (name) return says({ steps: [step] });
    if (turn > 0) return says("Written.");
    if (!toolNames.includes("files_edit")) return calls("files_write", { path: "post.md", content: post });
    await released;
    return calls("files_edit", { path: "post.md", find, replace });
  });
  return { model, release };
}

/** The file route serves the last accepted revision, so an edit shows there only once its checks have ended. */
export async function savedPost({ get, studio }, id) {
  await studio.projects.settled(id);
  return (await get(`/api/files/project/${id}/post.md`)).body;
}
