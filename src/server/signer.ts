import { createHash, createHmac, randomBytes, timingSafeEqual } from "node:crypto";

/** Makes and reads short-lived values that a browser carries but cannot forge. */
export type Signer = {
  sign(purpose: string, value: string, seconds: number): string;
  /** The value, or null when it was forged, made for another purpose or has expired. */
  read(purpose: string, signed: string): string | null;
};

/** Keyed by the token where there is one, so that every server that shares it honours what the others signed. */
export function createSigner(token: string | undefined): Signer {
  const key = token ?? randomBytes(32);
  const seal = (purpose: string, body: string) =>
    createHmac("sha256", key).update(`${purpose}.${body}`).digest("base64url");
  return {
    sign(purpose, value, seconds) {
      const body = `${Buffer.from(value).toString("base64url")}.${Date.now() + seconds * 1000}`;
      return `${body}.${seal(purpose, body)}`;
    },
    read(purpose, signed) {
      const [value = "", expires = "", ...rest] = signed.split(".");
      // Each value has one spelling only, so that one that was revoked cannot come back with something appended.
      const signature = rest.join(".");
      const valid = sameSecret(signature, seal(purpose, `${value}.${expires}`)) && Number(expires) > Date.now();
      return valid ? Buffer.from(value, "base64url").toString() : null;
    },
  };
}

export function sameSecret(given: string, expected: string): boolean {
  const digest = (text: string) => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(given), digest(expected));
}
