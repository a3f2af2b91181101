import { problemOf } from "../../core/errors.ts";
import type { Settings } from "../../core/settings.ts";
import type { BrowserDownload } from "../../core/settings-view.ts";

export type BrowserInstaller = {
  status(): Promise<BrowserDownload>;
  /** Returns at once. A download that is under way is not started again. */
  start(): Promise<BrowserDownload>;
  cancel(): void;
};

export function browserInstaller(settings: () => Settings): BrowserInstaller {
  const cancelled = new AbortController();
  const downloads = () => import("../../host/browser-download.ts");
  let progress: Omit<BrowserDownload, "megabytes"> = { state: "offered", message: null };
  let megabytes: number | undefined;

  async function status(): Promise<BrowserDownload> {
    megabytes ??= Math.round((await (await downloads()).browserOffer(settings())).bytes / 1e6);
    return { ...progress, megabytes };
  }

  async function download(): Promise<void> {
    progress = { state: "downloading", message: null };
    try {
      await (await downloads()).downloadBrowser(settings(), { signal: cancelled.signal });
      progress = { state: "done", message: null };
    } catch (error) {
      const { problem, fix } = problemOf(error);
      progress = { state: "failed", message: `${problem} ${fix}` };
    }
  }

  return {
    status,
    start() {
      if (progress.state !== "downloading") void download();
      return status();
    },
    cancel: () => cancelled.abort(),
  };
}
