import type { Settings } from "../core/settings.ts";
import type { Host } from "../host/host.ts";
import type { PreviewRunner } from "../kinds/previews.ts";
import type { Brands } from "../library/brands.ts";
import type { Library } from "../library/library.ts";
import type { AttemptRow } from "../store/schema.ts";
import type { Store } from "../store/store.ts";

/** What every part of the studio is given. */
export type Services = {
  store: Store;
  library: Library;
  brands: Brands;
  settings(): Settings;
  host(): Host;
  previews(): PreviewRunner;
  attended: boolean;
  workerId: string;
  works: "all" | "own";
  /** Hands over attempts that were just committed, and says that their run may have been halted. */
  dispatch(change: { runId: string; halted: boolean; queued: Pick<AttemptRow, "id">[] }): void;
};
