import { applyTheme, savedTheme } from "./theme.ts";

const MARK = /^#moved-(system|light|dark)$/;
const carriedTheme = MARK.exec(location.hash)?.[1];

/** Whether this page was opened by `moveStudioTo`. */
export const hasMoved = carriedTheme !== undefined;

/** Opens this view under another of the studio's names. Storage stays behind, so the theme travels in the address. */
export function moveStudioTo(origin: string): void {
  location.replace(`${origin}${location.pathname}${location.search}#moved-${savedTheme()}`);
}

export function settleIn(): void {
  applyTheme(carriedTheme === "light" || carriedTheme === "dark" ? carriedTheme : savedTheme());
  if (hasMoved) history.replaceState(null, "", location.pathname + location.search);
}
