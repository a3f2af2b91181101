import type { Wording } from "./wording.ts";

/** More cells than this are named by their sheet. The ledger has each of them. */
export const MOST_CELLS = 4;
const NUMBERED = /^(page|slide|section)s?=(\d+)(?:[–-](\d+))?/i;
const CELLS = /^(?:'?(.*?)'?!)?(\$?[A-Z]{0,3}\$?\d*(?::\$?[A-Z]{0,3}\$?\d*)?)$/i;

export function decodedAddress(address: string): string {
  return address.replace(/(?:%[0-9a-f]{2})+/gi, (escaped) =>
    new TextDecoder().decode(Uint8Array.from(escaped.slice(1).split("%"), (byte) => Number.parseInt(byte, 16))),
  );
}

/** A web address as it is printed. The link behind it keeps its text fragment, so that a browser jumps there. */
export function printedAddress(url: string): string {
  return decodedAddress(url.replace(/#?:~:.*/s, ""));
}

/** The places that addresses name in one source: "pages 3–4, 9", "sheet Q3, cells C7, D7". Never a text fragment. */
export function placesInWords(addresses: string[], wording: Wording, { cells = true } = {}): string {
  const ranges: Record<string, [number, number][]> = { page: [], slide: [] };
  const sheets = new Map<string, Set<string>>();
  const others = new Set<string>();
  for (const address of addresses) {
    const fragment = decodedAddress(/#(.*)/s.exec(address.replace(/:~:.*/s, ""))?.[1] ?? "");
    const [, unit, from, to = from] = NUMBERED.exec(fragment) ?? [];
    // What floats over a sheet, such as a chart, has no cells to name.
    const [, sheet = "", place = ""] = CELLS.exec(fragment.replace(/!notes\d*$/, "!")) ?? [];
    // Sections are cut by length, so their numbers would mean nothing to someone who opens the file.
    if (unit) ranges[unit.toLowerCase()]?.push([Number(from), Number(to)]);
    else if (!fragment || !/^attachment:/i.test(address)) continue;
    else if (sheet || /[A-Z]\$?\d|:/i.test(place)) sheets.set(sheet, (sheets.get(sheet) ?? new Set()).add(place));
    else others.add(fragment);
  }
  const numbered = (["page", "slide"] as const).map((unit) => {
    const runs = runsOf(ranges[unit] ?? []);
    return runs && wording[unit](runs);
  });
  const inSheets = [...sheets].map(([sheet, places]) =>
    [sheet && wording.sheet(sheet), cells ? cellsInWords([...places], wording) : ""]
      .filter(Boolean)
      .join(wording.comma),
  );
  return [...numbered, ...inSheets, ...others].filter(Boolean).join(wording.comma);
}

function cellsInWords(places: string[], wording: Wording): string {
  if (places.length > MOST_CELLS || places.includes("")) return "";
  const rows = places.flatMap((place): [number, number][] => {
    const [, from, to] = /^(\d+):(\d+)$/.exec(place) ?? [];
    return from ? [[Number(from), Number(to)]] : [];
  });
  if (rows.length === places.length) return wording.rows(runsOf(rows));
  return wording.cells(places.toSorted((a, b) => a.localeCompare(b, "en", { numeric: true })).join(", "));
}

/** "3–5, 9". */
function runsOf(ranges: [number, number][]): string {
  const runs: [number, number][] = [];
  for (const [from, to] of ranges.toSorted(([a], [b]) => a - b)) {
    const last = runs.at(-1);
    if (last && from <= last[1] + 1) last[1] = Math.max(last[1], to);
    else runs.push([from, to]);
  }
  return runs.map(([from, to]) => (from === to ? `${from}` : `${from}–${to}`)).join(", ");
}
