/** Files measure in English Metric Units; this code measures in points. */
export const EMU_PER_POINT = 12_700;

export function toEmu(points: number): number {
  return Math.round(points * EMU_PER_POINT);
}
