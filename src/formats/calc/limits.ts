export const CALC_LIMITS = {
  cells: 1_000_000,
  formulas: 200_000,
  /** Links from a formula to another that it reads. */
  dependencies: 20_000_000,
  seconds: 120,
};
