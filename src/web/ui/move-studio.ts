import { applyTheme, savedTheme } from "./theme.ts";
import { adoptUnsent, forgetAllUnsent, keepUnsent, storedUnsent } from "./unsent.ts";

const MARK = /^#moved-(system|light|dark)(?:-(.*))?$/;
const [, carriedTheme, carriedInput] = MARK.exec(location.hash) ?? [];

/** Well within the longest address that any browser opens. */
const MAX_CARRIED_CHARACTERS = 500_000;

/** The key of the sign-in under the name that was left, which the next one continues. */
export const SIGN_IN_LEFT = "sign-in-left";

/** Whether this page was opened by `moveStudioTo`. */
export const hasMoved = carriedTheme !== undefined;

/**
 * Opens this view under another of the studio's names. Storage stays behind, so the theme and unsent input travel in
 * the address's fragment, which is sent to no server.
 */
export function moveStudioTo(origin: string, signInId: string | undefined): void {
  if (signInId) keepUnsent(SIGN_IN_LEFT, signInId, false);
  const input = encodeURIComponent(JSON.stringify(storedUnsent()));
  const fits = input.length <= MAX_CARRIED_CHARACTERS;
  if (fits) addEventListener("pagehide", forgetAllUnsent);
  document.head.append(Object.assign(document.createElement("meta"), { name: "referrer", content: "origin" }));
  location.replace(`${origin}${location.pathname}${location.search}#moved-${savedTheme()}${fits ? `-${input}` : ""}`);
}

export function settleIn(): void {
  applyTheme(carriedTheme === "light" || carriedTheme === "dark" ? carriedTheme : savedTheme());
  if (hasMoved) history.replaceState(null, "", location.pathname + location.search);
  if (carriedInput && cameFromThisStudio()) adoptUnsent(JSON.parse(decodeURIComponent(carriedInput)));
}

/** Any site can link to such an address, and must not get to fill in the studio's forms. */
function cameFromThisStudio(): boolean {
  if (!document.referrer) return false;
  const { hostname, port } = new URL(document.referrer);
  return port === location.port && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}
