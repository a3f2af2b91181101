/** Previews are this host's siblings, `<id>.handover.localhost`: the same site to a browser, but other origins. */
export const STUDIO_HOST = "studio.handover.localhost";

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(hostname);
}

export function isStudioHost(hostname: string): boolean {
  return /^studio\.[a-z\d-]+\.localhost$/i.test(hostname);
}
