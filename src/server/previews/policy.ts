/** In the browser, as in the sandbox, an app reaches itself and the hosts that its project was granted. */
export function contentPolicy(grantedHosts: string[]): string {
  const granted = grantedHosts.flatMap((grant) => {
    const address = grant.includes("://") ? grant.trim() : `https://${grant.trim()}`;
    const origin = URL.canParse(address) ? new URL(address).origin : "";
    return /^https?:\/\/[\w.-]+(:\d+)?$/.test(origin) ? [origin, origin.replace("http", "ws")] : [];
  });
  const sources = ["'self'", ...granted].join(" ");
  return `default-src ${sources} 'unsafe-inline' 'unsafe-eval' data: blob:; form-action ${sources}`;
}
