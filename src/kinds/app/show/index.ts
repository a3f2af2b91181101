import type { ShowContext, Shown } from "../../accounting.ts";
import { mainApp } from "../apps.ts";
import { type AppContract, DEFAULT_APP_ENTRY } from "../spec/contract.ts";
import { showFiles } from "./files.ts";
import { showScreens } from "./screens.ts";

/** The app as its user meets it, then its source. It opens no browser: the checks have kept what they saw. */
export async function showApp(context: ShowContext<AppContract>): Promise<Shown | null> {
  const app = await mainApp(context.files, context.read, context.contract.entry ?? DEFAULT_APP_ENTRY);
  if (!app) return null;
  const { parts, covers } = await showFiles(app, context);
  return { parts: [...(await showScreens(context)), ...parts], covers };
}
