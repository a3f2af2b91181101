import { describeSize, type Size, sizesClash } from "../../../core/size.ts";

const NUMBER = String.raw`\d{1,3}(?:,\d{3})+|\d+`;
const mentionOf = ({ unit }: Size) =>
  new RegExp(
    String.raw`(?:\b(about|around|roughly|approximately|exactly|between|at least|at most|up to|under|over|no more than) |~)?` +
      String.raw`\b(${NUMBER})(?:(?: to | and | ?[-–] ?)(${NUMBER}))?([ -])${unit}?\b` +
      // "100 words each" is the length of a part.
      String.raw`(?! (?:each|per|apiece|a (?:section|slide|paragraph))\b)`,
    "gi",
  );

/**
 * The words of an instruction that ask for a size which the contract refuses, with the instruction as it would agree.
 * This guesses at language, so it is only ever pointed out. A size that `planned` refused as well is taken for a part's.
 */
export function sizeClash(instruction: string, size: Size, planned?: Size): { said: string; mended: string } | null {
  const clashing: string[] = [];
  const mended = instruction.replace(mentionOf(size), (said, relation = "", from, to = from, joint) => {
    const [min, max] = [from, to].map((number: string) => Number(number.replaceAll(",", "")));
    const asked: Size = {
      min: /most|up to|under|no more/i.test(relation) ? undefined : min,
      max: /least|over/i.test(relation) ? undefined : max,
      unit: size.unit,
    };
    if (!sizesClash(asked, size) || (planned && sizesClash(asked, planned))) return said;
    clashing.push(said);
    // "A 1200-word post" stays an adjective.
    return joint === "-" ? describeSize(size).replace(/ (\w+)s$/, "-$1") : describeSize(size);
  });
  return clashing[0] ? { said: clashing[0], mended } : null;
}
