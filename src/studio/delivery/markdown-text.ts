/** Titles, paths and findings come from users and models, and must not become links, tables or HTML here. */
export const plain = (text: string) => text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>|&]/g, "\\$&");

/** A link to a file beside the document. No name can end the link early or pass for a scheme. */
export function link(label: string, path: string, fragment?: string): string {
  const encode = (segment: string) => encodeURIComponent(segment).replaceAll("(", "%28").replaceAll(")", "%29");
  const address = path
    .replace(/\p{Cs}/gu, "\ufffd")
    .split("/")
    .map(encode)
    .join("/");
  return `[${plain(label)}](${address}${fragment ? `#${fragment}` : ""})`;
}
