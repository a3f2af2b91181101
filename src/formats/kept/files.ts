/** Where a file's tables lie on disk: typed for queries, and as text where the stored text leaves rows out. */
export type KeptFiles = { database: string; rows: string; index: string };

/** A part of the rows that were left out: its first and last row, and the byte at which its text ends. */
export type IndexEntry = [top: number, bottom: number, end: number];

export function keptFiles(stem: string): KeptFiles {
  return { database: `${stem}.sqlite`, rows: `${stem}.rows.txt`, index: `${stem}.rows.json` };
}

export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** A table's name in its database. No name that queries know has such a sign. */
export const storedName = (number: number) => quoted(`#${number}`);
