import { nameOfCopy } from "./tab-copies.ts";

/**
 * What the user has typed and not yet sent, for this tab. It is held in memory, so that it outlives a component,
 * and in the tab's storage, so that it outlives a reload.
 */
const PREFIX = "unsent:";

/** What is kept under a key that starts with this also outlives the tab. */
export const LASTING = "lasting:";

type Entry = { value: unknown; stored: boolean };

const entries = new Map<string, Entry | undefined>();
const listeners = new Set<() => void>();

/** The same entry is returned until the value changes. */
export function readUnsent(key: string): Entry | undefined {
  if (!entries.has(key)) entries.set(key, load(key));
  return entries.get(key);
}

export function unsentKeys(): string[] {
  return [...new Set([...entries.keys(), ...storedKeys()])];
}

export function keepUnsent(key: string, value: unknown, secret: boolean): void {
  entries.set(key, { value, stored: !secret && store(key, value) });
  announce();
}

export function forgetUnsent(key: string): void {
  entries.delete(key);
  unstore(key);
  announce();
}

export function forgetAllUnsent(): void {
  entries.clear();
  for (const key of storedKeys()) unstore(key);
  announce();
}

/** All but the secrets, for a page at another origin to adopt. */
export function storedUnsent(): Record<string, unknown> {
  return Object.fromEntries(storedKeys().map((key) => [key, load(key)?.value]));
}

export function adoptUnsent(values: Record<string, unknown>): void {
  for (const [key, value] of Object.entries(values)) keepUnsent(key, value, false);
}

export function watchUnsent(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function storedKeys(): string[] {
  return Object.keys(sessionStorage).flatMap((name) => (name.startsWith(PREFIX) ? name.slice(PREFIX.length) : []));
}

function load(key: string): Entry | undefined {
  const text = sessionStorage.getItem(PREFIX + key);
  try {
    return text === null ? undefined : { value: JSON.parse(text), stored: true };
  } catch {
    return undefined;
  }
}

function store(key: string, value: unknown): boolean {
  const text = JSON.stringify(value);
  const kept = write(sessionStorage, PREFIX + key, text);
  return key.startsWith(LASTING) ? write(localStorage, nameOfCopy(key), text) && kept : kept;
}

function unstore(key: string): void {
  sessionStorage.removeItem(PREFIX + key);
  localStorage.removeItem(nameOfCopy(key));
}

function write(storage: Storage, name: string, text: string): boolean {
  try {
    storage.setItem(name, text);
    return true;
  } catch {
    // The storage is full. An older value must not come back in this one's place.
    storage.removeItem(name);
    return false;
  }
}

/** What only memory holds would go with the page, so the browser is told to ask first. */
function announce(): void {
  const atRisk = [...entries.values()].some((entry) => entry && !entry.stored && !isBlank(entry.value));
  if (atRisk) addEventListener("beforeunload", askBeforeLeaving);
  else removeEventListener("beforeunload", askBeforeLeaving);
  for (const listener of listeners) listener();
}

function isBlank(value: unknown): boolean {
  return typeof value === "object" && value !== null ? Object.values(value).every(isBlank) : !value;
}

function askBeforeLeaving(event: BeforeUnloadEvent): void {
  event.preventDefault();
}
