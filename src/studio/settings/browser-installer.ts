import { problemOf } from "../../core/errors.ts";
import type { Settings } from "../../core/settings.ts";
import type { BrowserDownload } from "../../core/settings-view.ts";
import { browserOffer, downloadBrowser } from "../../host/browser-download.ts";

export type BrowserInstaller = {
  status(): BrowserDownload;
  /** Returns at once. A download that is under way is not started again. */
  start(): BrowserDownload;
  cancel(): void;
};

export function browserInstaller(settings: () => Settings): BrowserInstaller {
  const cancelled = new AbortController();
  let progress: Omit<BrowserDownload, "megabytes"> = { state: "offered", message: null };
  const status = () => ({ ...progress, megabytes: Math.round(browserOffer().bytes / 1e6) });

  async function download(): Promise<void> {
    progress = { state: "downloading", message: null };
    try {
      await downloadBrowser(settings(), { signal: cancelled.signal });
      progress = { state: "done", message: null };
    } catch (error) {
      const { problem, fix, fixOnPage = fix } = problemOf(error);
      progress = { state: "failed", message: `${problem} ${fixOnPage}` };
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
