/**
 * A tab's storage goes when the tab is closed. So what must outlive it is copied to the browser's storage, under the
 * tab's id, and any other tab can take it from there once this one has gone.
 */
const PREFIX = "tab-copy:";
const ID_OVER_RELOAD = "tab-id";

export type TabCopy = { tab: string; key: string; value: unknown };

let thisTab = "";

/** The id is in the tab's storage only between two loads, so a duplicate of this tab gets one of its own. */
export function identifyTab(): void {
  thisTab = sessionStorage.getItem(ID_OVER_RELOAD) ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
  sessionStorage.removeItem(ID_OVER_RELOAD);
  addEventListener("pagehide", () => sessionStorage.setItem(ID_OVER_RELOAD, thisTab));
  // The browser lets go of the lock when the tab ends, even by a crash.
  void navigator.locks?.request(PREFIX + thisTab, () => new Promise(() => {}));
}

export function nameOfCopy(key: string, tab = thisTab): string {
  return `${PREFIX}${tab}:${key}`;
}

/** Without HTTPS or loopback a browser has no locks, and every other tab counts as closed. */
export async function copiesOfClosedTabs(): Promise<TabCopy[]> {
  const open = (await navigator.locks?.query())?.held?.map(({ name }) => name) ?? [];
  return namesOfCopies().flatMap((name) => {
    const [tab = "", ...key] = name.slice(PREFIX.length).split(":");
    if (tab === thisTab || open.includes(PREFIX + tab)) return [];
    return { tab, key: key.join(":"), value: JSON.parse(localStorage.getItem(name) ?? "null") };
  });
}

export function forgetCopy({ key, tab }: TabCopy): void {
  localStorage.removeItem(nameOfCopy(key, tab));
}

export function forgetAllCopies(): void {
  for (const name of namesOfCopies()) localStorage.removeItem(name);
}

function namesOfCopies(): string[] {
  return Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
}
