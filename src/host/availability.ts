/** Whether an outside program can be used. `fix` says how to get it. */
export type Availability =
  { available: true; detail: string } | { available: false; problem: string; fix: string; fixOnPage?: string };
