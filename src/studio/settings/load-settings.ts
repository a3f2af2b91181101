import type { Settings } from "../../core/settings.ts";
import { openSettings, type SettingsSources } from "./settings-store.ts";

/** The settings as they are now, for a process that has no need to follow later changes. */
export function loadSettings(sources?: SettingsSources): Settings {
  return openSettings(sources).current();
}
