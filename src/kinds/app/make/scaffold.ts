import { z } from "zod";
import { defineSkill } from "../../../agent/skill.ts";
import { type BrandStyle, hasOwnLook } from "../../../core/brand.ts";
import { listOf, plural } from "../../../core/words.ts";
import { STARTERS, type Starter } from "../../../host/packages.ts";
import type { Folder } from "../../../store/folder.ts";
import { starterFiles, UNNAMED } from "../starters.ts";
import { ADD_API_BY_HAND, API_GUIDE, BRAND_GUIDE, KIT_GUIDE } from "./prompts.ts";

export const scaffoldSkill = defineSkill({
  id: "app.scaffold",
  description:
    "Start an app at the project's root, and learn its layout and components. Files that exist are kept, so it is safe to call again.",
  input: z.object({
    template: z.enum(STARTERS).describe("react runs in the browser alone; fullstack adds a Node API and stored data."),
    name: z.string().trim().min(1).max(80).optional().describe("The app's name, for the page's title and the README."),
  }),
  async run({ template, name }, { workspace, brand }) {
    const { written, kept } = await scaffold(workspace, template, name, brand);
    const summary = `Scaffolded the ${template} starter (${plural(written.length, "file")})`;
    const keptNote = kept.length > 0 ? ` Kept as they were: ${listOf(kept)}.` : "";
    const guides = template === "fullstack" ? [KIT_GUIDE, API_GUIDE] : [KIT_GUIDE];
    if (brand && hasOwnLook(brand)) guides.push(BRAND_GUIDE(brand));
    const lacksApi = template === "fullstack" && !(await workspace.readText("package.json")).includes('"hono"');
    return { summary, text: [`${summary}.${keptNote}${lacksApi ? ADD_API_BY_HAND : ""}`, ...guides].join("\n\n") };
  },
});

/** Never loses work: the only files that it replaces are the React starter's own, when an app gains a back end. */
export async function scaffold(folder: Folder, starter: Starter, name = UNNAMED, brand?: BrandStyle) {
  const replaceable = await starterFiles("react");
  const isAgain = await folder.exists("apps/web/src/main.tsx");
  const written: string[] = [];
  const kept: string[] = [];
  const files = await starterFiles(starter);
  const branded = brand && (await (await import("./brand-files.ts")).brandFiles(brand, files));
  for (const [path, content] of branded ?? []) {
    files.delete(path);
    if (await folder.exists(path)) continue;
    await folder.write(path, content);
    written.push(path);
  }
  for (const [path, template] of files) {
    const content = named(path, template, name);
    const existing = (await folder.exists(path)) ? await folder.readText(path) : null;
    // The starter's tests are of its examples, so one that was removed stays removed.
    if (existing === content || (isAgain && path.includes(".test."))) continue;
    const untouched = [UNNAMED, name].map((title) => named(path, replaceable.get(path) ?? "", title));
    const isWork = existing !== null && !untouched.includes(existing);
    (isWork ? kept : written).push(path);
    if (!isWork) await folder.write(path, content);
  }
  return { written, kept };
}

function named(path: string, text: string, name: string): string {
  const inHtml = name.replace(/[&<>%]/g, (character) => `&#${character.charCodeAt(0)};`);
  if (path.endsWith("index.html")) return text.replace(UNNAMED, () => inHtml);
  return path === "README.md" ? text.replace(UNNAMED, () => name) : text;
}
