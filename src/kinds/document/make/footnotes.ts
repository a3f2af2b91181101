const DEFINITION = /^\[\^([^\]\s]+)\]:[ \t]*(.*)$/gm;

/**
 * Renames a section's footnotes where the rest of the document uses the same label for another note. A writer who
 * sees one section at a time starts again at [^1], and every such mark would then cite the first section's source.
 */
export function withOwnFootnotes(body: string, rest: string): string {
  const taken = new Map([...rest.matchAll(DEFINITION)].map(([, label = "", note]) => [label.toLowerCase(), note]));
  const own = [...body.matchAll(DEFINITION)];
  const used = new Set([...taken.keys(), ...own.map(([, label]) => label)]);
  let renamed = body;
  let number = 1;
  for (const [, label = ""] of own.filter(([, label = ""]) => taken.has(label.toLowerCase()))) {
    while (used.has(String(number))) number++;
    used.add(String(number));
    renamed = renamed.replaceAll(`[^${label}]`, `[^${number}]`);
  }
  return renamed;
}

/** The notes that were defined in a section's old text, and that the document still refers to without defining. */
export function orphanedFootnotes(oldBody: string, document: string): string[] {
  return [...oldBody.matchAll(DEFINITION)]
    .filter(([, label]) => document.includes(`[^${label}]`) && !document.includes(`[^${label}]:`))
    .map(([line]) => line);
}
