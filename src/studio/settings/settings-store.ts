import { statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { EndpointName } from "../../core/endpoints.ts";
import { HandoverError } from "../../core/errors.ts";
import { LOG_LEVELS, type LogLevel, LogOutput } from "../../core/log-output.ts";
import type { Settings } from "../../core/settings.ts";
import type { SettingsChange, SettingValues } from "../../core/settings-view.ts";
import { applyChange, withoutEndpoint } from "./apply-change.ts";
import { type Environment, readEnvironment, variable } from "./environment.ts";
import { overlay, overlayEnvironment, resolveSettings } from "./resolve-settings.ts";
import { type Saved, SavedFile } from "./saved-file.ts";

export type SettingsSources = { env?: Environment; flags?: SettingValues };

/** Flags over the environment over the saved file. */
export interface SettingsStore {
  /** The same object until the saved file changes, in this process or another. */
  current(): Settings;
  /** The values that were set, keys included, and the variables that decide some of them; as after `change`, if given. */
  values(change?: SettingsChange): { values: Saved; locked: Record<string, string> };
  save(change: SettingsChange): Settings;
  /** What `save` would put in force. Nothing is written. */
  trial(change: SettingsChange): Settings;
  /** Erases what was saved for an endpoint, its key included. */
  forget(endpoint: EndpointName): void;
}

export function openSettings({ env = process.env, flags = {} }: SettingsSources = {}): SettingsStore {
  const home = homeOf(env);
  const file = new SavedFile(home);
  const environment = readEnvironment(env);
  const merged = (saved: Saved) => overlay(overlayEnvironment(saved, environment.values), flags);
  const log = new LogOutput(logLevelOf(env), (line) => process.stderr.write(line));
  const resolved = (saved: Saved) => {
    const settings = resolveSettings(merged(saved), home, env);
    log.conceal(settings.secrets);
    return { ...settings, log };
  };
  const { provider, baseUrl } = { ...environment.values, ...flags };
  const chosen = flags.provider ?? (variable(env, "HANDOVER_PROVIDER") ? provider : undefined);
  const changed = (change: SettingsChange) => applyChange(file.read(), change, { provider, baseUrl, chosen });
  let known = { stamp: file.stamp(), settings: resolved(file.read()) };

  const current = () => {
    const stamp = file.stamp();
    if (stamp !== known.stamp) known = { stamp, settings: resolved(file.read()) };
    return known.settings;
  };
  return {
    current,
    values: (change) => ({ values: merged(change ? changed(change) : file.read()), locked: environment.variables }),
    trial: (change) => resolved(changed(change)),
    forget: (endpoint) => file.write(withoutEndpoint(file.read(), endpoint)),
    save(change) {
      file.write(changed(change));
      return current();
    },
  };
}

function logLevelOf(env: Environment): LogLevel {
  const given = variable(env, "HANDOVER_LOG_LEVEL") ?? "warn";
  const level = LOG_LEVELS.find((each) => each === given.toLowerCase());
  if (level) return level;
  throw new HandoverError({
    code: "invalid-setting",
    kind: "setup",
    problem: `HANDOVER_LOG_LEVEL=${given} is not a level.`,
    fix: `Set it to one of ${LOG_LEVELS.join(", ")}, or unset it.`,
  });
}

function homeOf(env: Environment): string {
  // A .env or Compose file leaves the tilde for the program to expand.
  const home = resolve(
    variable(env, "HANDOVER_HOME")?.replace(/^~(?=$|[/\\])/, homedir()) ?? join(homedir(), ".handover"),
  );
  if (statSync(home, { throwIfNoEntry: false })?.isDirectory() ?? true) return home;
  throw new HandoverError({
    code: "invalid-setting",
    kind: "setup",
    problem: `The data folder ${home} is a file.`,
    fix: "Set HANDOVER_HOME to a folder.",
  });
}
