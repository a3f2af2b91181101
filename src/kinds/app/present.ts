import { fileNameOf, folderOf, isInside } from "../../core/paths.ts";
import { Folder } from "../../store/folder.ts";
import type { StoredFiles } from "../../store/stored-files.ts";
import type { Presentation } from "../presenting.ts";
import { appsIn, outputKindOf, projectPathOf } from "./apps.ts";
import { locateInSite } from "./serve/built-files.ts";
import { buildFolder, buildOf } from "./toolchain/records.ts";

export async function presentApps({ files, read, records }: StoredFiles): Promise<Presentation> {
  const folders = [];
  for (const app of await appsIn(files, read)) {
    const kind = outputKindOf(app);
    if (!kind) continue;
    const site = (await buildOf(app, records))?.site;
    const page = site ? projectPathOf(app, `${site}/index.html`) : undefined;
    folders.push({ path: app.folder, kind, built: page !== undefined, page });
  }
  return { folders };
}

/** A built file by its path in the project. The app's folder, and client routes in or beside its site, give its page. */
export async function locateBuilt(path: string, { files, read, records }: StoredFiles): Promise<string | null> {
  for (const app of await appsIn(files, read)) {
    const build = await buildOf(app, records);
    if (!build?.site) continue;
    const site = new Folder(await records.resolve(`${buildFolder(build.key)}/${build.site}`));
    const sitePath = projectPathOf(app, build.site);
    if (isInside(path, sitePath)) return locateInSite(site, path.slice(sitePath.length));
    const isRoute = isInside(path, folderOf(sitePath)) && !fileNameOf(path).includes(".");
    if (isRoute || path === app.folder) return locateInSite(site, "");
  }
  return null;
}
