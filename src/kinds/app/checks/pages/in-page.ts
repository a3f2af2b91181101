import type { Page } from "playwright-core";

/**
 * A self-contained function, as source that a page can run. Some compilers wrap nested functions in a `__name` helper,
 * which would be missing there.
 */
export function sourceOf(run: (...parameters: never[]) => unknown): string {
  return `((__name) => ${run})((named) => named)`;
}

export function inPage<Input extends unknown[], Value>(
  page: Page,
  run: (...input: Input) => Value,
  ...input: Input
): Promise<Awaited<Value>> {
  return page.evaluate(`${sourceOf(run)}(...${JSON.stringify(input)})`);
}

/** Tries again when the page replaces itself under a call, as a redirect by script does. */
export async function acrossNavigations<Value>(page: Page, work: () => Promise<Value>, tries = 4): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (tries === 1 || !/context was destroyed|navigat|Unable to capture/i.test(String(error))) throw error;
    await page.waitForLoadState("domcontentloaded");
    return acrossNavigations(page, work, tries - 1);
  }
}

/** WebGL wipes its picture once it is on screen, unless asked not to. Call before the page loads. */
export async function keepCanvasesReadable(page: Page): Promise<void> {
  await page.addInitScript(`${sourceOf(preserveDrawingBuffers)}()`);
}

function preserveDrawingBuffers(): void {
  const { getContext } = HTMLCanvasElement.prototype;
  Object.assign(HTMLCanvasElement.prototype, {
    getContext(this: HTMLCanvasElement, kind: string, options?: object) {
      return getContext.call(
        this,
        kind,
        kind.includes("webgl") ? { ...options, preserveDrawingBuffer: true } : options,
      );
    },
  });
}
