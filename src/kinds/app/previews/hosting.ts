import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../../core/errors.ts";
import { type Gate, openGate } from "../../../host/serving/gate.ts";
import type { PreviewRow } from "../../../store/schema.ts";
import type { PreviewServices } from "../../previews.ts";
import type { OpenApp } from "../serve/serve-built-app.ts";
import type { Place } from "./names.ts";
import { isUp, loadPreview, updatePreview } from "./rows.ts";

const ROUND_MS = 500;
const IDLE_MINUTES = 30;
/** Dev servers and builds are counted apart. */
const MAX_ALIKE = 6;
const LOG_CHARACTERS = 8000;

/** `keepUp` is called each round, and answers false when only a new start can bring the app up to date. */
export type Served = OpenApp & { keepUp?(): Promise<boolean> };
export type Serve = (signal: AbortSignal) => Promise<Served>;

type Hosted = { row: PreviewRow & Place; abort: AbortController; gate?: Gate; over?: Promise<void> };

/** The previews that this process runs. Their rows tell every process how they are, and tell this one when to stop. */
export class Hosting {
  readonly #services: PreviewServices;
  readonly #hosted = new Map<string, Hosted>();

  constructor(services: PreviewServices) {
    this.#services = services;
  }

  run(row: Hosted["row"], serve: Serve): void {
    this.#makeRoomFor(row);
    const hosted: Hosted = { row, abort: new AbortController() };
    this.#hosted.set(row.id, hosted);
    void this.#heedRow(hosted);
    hosted.over = this.#host(hosted, serve).finally(() => this.#hosted.delete(row.id));
  }

  /** Resolves once its processes are gone, if it is one of this process's. */
  async end(id: string): Promise<void> {
    const hosted = this.#hosted.get(id);
    hosted?.abort.abort();
    await hosted?.over;
  }

  /** Of one project, or of all. */
  async endAll(projectId?: string): Promise<void> {
    const rows = [...this.#hosted.values()].map(({ row }) => row);
    await Promise.all(rows.filter((row) => !projectId || row.projectId === projectId).map(({ id }) => this.end(id)));
  }

  async #host(hosted: Hosted, serve: Serve): Promise<void> {
    const { signal } = hosted.abort;
    let ending: Partial<PreviewRow> | null = null;
    try {
      while (!ending) ending = await this.#serveOnce(hosted, await serve(signal));
    } catch (error) {
      const { log = "", exitCode = null } = error as { log?: string; exitCode?: number | null };
      ending = { state: "crashed", problem: messageOf(error), exitCode, log: log.slice(-LOG_CHARACTERS) };
    }
    if (signal.aborted)
      ending = { state: "stopped", problem: typeof signal.reason === "string" ? signal.reason : null };
    hosted.abort.abort();
    await this.#update(hosted, { ...ending, endedAt: new Date().toISOString() });
  }

  /** How it ended, or null when it is to be started again. */
  async #serveOnce(hosted: Hosted, app: Served): Promise<Partial<PreviewRow> | null> {
    const { abort, row } = hosted;
    let crash: Partial<PreviewRow> | undefined;
    void app.backend?.ended.then(({ exitCode, ending, output }) => {
      const problem = `The ${row.name === "live" ? "dev server" : "back end"} ${ending}.`;
      crash = { state: "crashed", problem, exitCode, log: output.slice(-LOG_CHARACTERS) };
    });
    const logNow = () => app.backend?.output().slice(-LOG_CHARACTERS) ?? "";
    try {
      const forOtherMachines = this.#services.settings().databaseUrl !== undefined;
      hosted.gate = await openGate(app, row.id, { forOtherMachines });
      let log = logNow();
      await this.#update(hosted, { state: "running", port: hosted.gate.port, log });
      while (!crash) {
        await sleep(ROUND_MS, undefined, { signal: abort.signal });
        if (Date.now() - hosted.gate.idleSince() > IDLE_MINUTES * 60_000)
          abort.abort(`It was stopped after ${IDLE_MINUTES} minutes without a visitor.`);
        if (log !== logNow()) {
          log = logNow();
          await this.#update(hosted, { log });
        }
        if (!app.keepUp || (await app.keepUp())) continue;
        await this.#update(hosted, { state: "starting" });
        return null;
      }
      return crash;
    } finally {
      hosted.gate?.close();
      await app.close();
    }
  }

  async #heedRow({ row, abort }: Hosted): Promise<void> {
    const { db, log } = this.#services.store;
    while (!abort.signal.aborted) {
      const current = await loadPreview(db, row).catch((err) => {
        log.debug({ err, projectId: row.projectId }, "A preview's state could not be read, so it goes on");
        return row;
      });
      if (!isUp(current) || current.id !== row.id) abort.abort();
      await sleep(ROUND_MS, undefined, { ref: false });
    }
  }

  async #update({ row }: Hosted, change: Partial<PreviewRow>): Promise<void> {
    const { db, changes, log } = this.#services.store;
    await updatePreview(db, row.id, change).catch(
      log.failure("A preview's state could not be saved", { projectId: row.projectId }),
    );
    changes.announce(row.projectId);
  }

  #makeRoomFor({ name }: Place): void {
    const idleSince = ({ gate }: Hosted) => gate?.idleSince() ?? Date.now();
    const alike = [...this.#hosted.values()]
      .filter(({ row, abort }) => !abort.signal.aborted && (row.name === "live") === (name === "live"))
      .sort((a, b) => idleSince(b) - idleSince(a));
    for (const { abort } of alike.slice(MAX_ALIKE - 1))
      abort.abort(`It made room for another: ${MAX_ALIKE} previews run at a time.`);
  }
}
