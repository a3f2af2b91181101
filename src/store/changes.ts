import { EventEmitter } from "node:events";

/** How soon another process's change is noticed. This process's own are noticed at once. */
export const POLL_MS = 300;

/** Tells those who watch a project when to look at the database again. */
export class Changes {
  readonly #emitter = new EventEmitter().setMaxListeners(0);

  announce(projectId: string): void {
    this.#emitter.emit(projectId);
  }

  /** Yields at once, then after each change or pause, until aborted. */
  async *watch(projectId: string, signal?: AbortSignal): AsyncGenerator<void> {
    let changed = false;
    let wake = () => {};
    const notice = () => {
      changed = true;
      wake();
    };
    this.#emitter.on(projectId, notice);
    signal?.addEventListener("abort", notice);
    try {
      while (!signal?.aborted) {
        changed = false;
        yield;
        if (changed) continue;
        await new Promise<void>((resolve) => {
          const timer = setTimeout(resolve, POLL_MS);
          wake = () => {
            clearTimeout(timer);
            resolve();
          };
        });
      }
    } finally {
      this.#emitter.off(projectId, notice);
      signal?.removeEventListener("abort", notice);
    }
  }
}
