import type { Settings } from "../core/settings.ts";
import { createHost, type Host } from "../host/host.ts";
import { StrictGeneratorSchema } from "../kinds/schemas.ts";
import { Brands } from "../library/brands.ts";
import { Library } from "../library/library.ts";
import { endedSessionsIn } from "../store/ended-sessions.ts";
import { newId } from "../store/ids.ts";
import { openStore } from "../store/store.ts";
import { filesOf } from "./delivery/files.ts";
import { eventsOf } from "./events.ts";
import { figuresOf } from "./figures.ts";
import { readGrants } from "./grants.ts";
import { ledgersOf } from "./ledger/index.ts";
import { projectsOf } from "./projects/index.ts";
import { readoutsOf } from "./readouts/index.ts";
import { Worker } from "./running/worker.ts";
import type { Services } from "./services.ts";
import { signalsOf } from "./signals.ts";
import { fromSoleKind } from "./sole-kind.ts";
import type { Studio, StudioOptions } from "./studio.ts";
import { uploadsOf } from "./uploads.ts";

export async function openStudio({ settings, works, attended }: StudioOptions): Promise<Studio> {
  const store = await openStore(settings());
  // One host for each choice of programs: running jobs keep theirs when the settings change.
  const hosts = new Map<string, Host>();
  function hostFor(current: Settings): Host {
    const key = `${current.browserPath}\n${current.sofficePath}`;
    const host = hosts.get(key) ?? createHost(current, store.log);
    hosts.set(key, host);
    return host;
  }

  const services: Services = {
    store,
    settings,
    works,
    attended,
    library: new Library(store.home.root, StrictGeneratorSchema),
    brands: new Brands(store.home.root),
    host: () => hostFor(settings()),
    previews: () => previews,
    workerId: newId("w"),
    dispatch: (change) => worker.dispatch(change),
  };
  const previews = fromSoleKind("previews")({ ...services, grants: (id) => readGrants(store.home, id) });
  const worker = new Worker(services);
  await worker.start();

  let closed: Promise<void> | undefined;
  async function close(): Promise<void> {
    await previews.endAll();
    await worker.close();
    // A run that was just ending may have started one more.
    await previews.endAll();
    await Promise.all([...hosts.values()].map((host) => host.close()));
    await store.close();
  }

  return {
    get host() {
      return services.host();
    },
    library: services.library,
    brands: services.brands,
    projects: projectsOf(services),
    events: eventsOf(store),
    signals: signalsOf(services),
    files: filesOf(store, services.settings),
    ledgers: ledgersOf(services),
    previews,
    uploads: uploadsOf(store),
    readouts: readoutsOf(services),
    endedSessions: endedSessionsIn(store.db),
    figures: () => figuresOf(store),
    close: () => (closed ??= close()),
  };
}
