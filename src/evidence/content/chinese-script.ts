/** Fewer telling characters than this may be names. */
const FEWEST_TELLING = 5;

let repertoires: Record<"Hans" | "Hant", Set<string>> | undefined;

/**
 * Whether Chinese is plainly in simplified or in traditional characters. A character tells when only one of the two
 * national standards, GB 2312 and Big5, has it.
 */
export function chineseScriptOf(text: string): "Hans" | "Hant" | undefined {
  repertoires ??= { Hans: repertoireOf("gbk", [0xb0, 0xf7], 0xa1), Hant: repertoireOf("big5", [0xa4, 0xc6], 0x40) };
  let [simplified, traditional] = [0, 0];
  for (const [character] of text.matchAll(/\p{sc=Han}/gu)) {
    const [inHans, inHant] = [repertoires.Hans.has(character), repertoires.Hant.has(character)];
    if (inHans && !inHant) simplified++;
    if (inHant && !inHans) traditional++;
  }
  if (simplified >= FEWEST_TELLING && simplified > 3 * traditional) return "Hans";
  return traditional >= FEWEST_TELLING && traditional > 3 * simplified ? "Hant" : undefined;
}

function repertoireOf(encoding: string, [firstLead, lastLead]: [number, number], firstTrail: number): Set<string> {
  const decoder = new TextDecoder(encoding);
  const characters = new Set<string>();
  for (let lead = firstLead; lead <= lastLead; lead++) {
    for (let trail = firstTrail; trail < 0xff; trail++) characters.add(decoder.decode(Uint8Array.of(lead, trail)));
  }
  return characters;
}
