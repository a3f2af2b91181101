import type { Preview } from "../core/preview.ts";
import type { Grants } from "../core/requests.ts";
import type { Settings } from "../core/settings.ts";
import type { Host } from "../host/host.ts";
import type { Address } from "../host/sandbox/command.ts";
import type { Store } from "../store/store.ts";

/** `label` is the first label of the preview's host name. */
export type PreviewState = Omit<Preview, "url" | "frameUrl"> & { label: string };

/** Running apps. `allow` is the user's standing leave to run a project's app where there is no sandbox. */
export interface Previews {
  /** Runs a revision's build, and resolves once it is up or has failed. */
  built(projectId: string, options?: { revision?: number; allow?: boolean }): Promise<PreviewState>;
  live(projectId: string): Promise<PreviewState>;
  /** Starts the dev server. With `wait`, resolves only once it is up, has failed, or that signal has fired. */
  start(projectId: string, options?: { allow?: boolean; restart?: boolean; wait?: AbortSignal }): Promise<PreviewState>;
  stop(projectId: string): Promise<PreviewState>;
  /** Where a preview's requests go, the pass that they need, and the hosts that it was granted. Null for no preview. */
  reach(label: string): Promise<{ address: Address; pass: string; hosts: string[] } | null>;
}

/** The same as the studio holds them, with what no route may ask for. */
export interface PreviewRunner extends Previews {
  /** How the dev server crashed, if it did so at or after this time. */
  crashSince(projectId: string, time: string): Promise<string | null>;
  /** Ends those that this process runs: of one project, or of all. */
  endAll(projectId?: string): Promise<void>;
}

/** What the studio lends to the kind that runs previews. */
export type PreviewServices = {
  store: Store;
  workerId: string;
  settings(): Settings;
  host(): Host;
  grants(projectId: string): Promise<Grants>;
};
