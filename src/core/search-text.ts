/** Text as searches compare it: without case in any script, and without accents. Stored titles and briefs are kept so. */
export function foldForSearch(text: string): string {
  return (
    text
      .normalize("NFKD")
      // By way of capitals, so that "ß" and "SS" meet.
      .toUpperCase()
      .toLowerCase()
      .replace(/[\u0300-\u036f]/g, "")
      .replaceAll("ς", "σ")
      .normalize("NFC")
  );
}

export function matchesSearch(text: string, search: string): boolean {
  return foldForSearch(text).includes(foldForSearch(search));
}
