import { type Starter, starterFolder } from "../../host/packages.ts";

export { prepareStarters } from "../../host/packages.ts";

export const ROOT_COMPONENT = "apps/web/src/App.tsx";

/** What the README and the page's title call an app that has no name yet. */
export const UNNAMED = "New app";

/** A starter's files by path: those that both starters share, and its own. */
export async function starterFiles(starter: Starter): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for (const folder of [starterFolder("common"), starterFolder(starter)]) {
    // npm leaves some dot files out of a package, so they are stored with an underscore.
    for (const path of await folder.list()) files.set(path.replace(/^_/, "."), await folder.readText(path));
  }
  return files;
}
