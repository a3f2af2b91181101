/** A number under a format. */
export type Display = {
  /** What a person sees, with dates in ISO form. */
  shown: string;
  /** The same with the decimals that the format rounds away: $1,199.60 for $1,200. */
  exact: string;
  /** The number itself. A date or a time of day is ISO text, and a duration is in hours. */
  stored: number | string;
  /** The signs and words beside the digits, such as "$", "%" or "kg". */
  unit?: string;
  /** What the number is multiplied by to be shown: 100 for a percentage, 0.001 for thousands. */
  scale?: number;
};

export type NumberFormat = (value: number) => Display;

/** Workbooks from older Macs count their days from 1904. */
export type Calendar = { date1904?: boolean };

/** The unit of a duration. */
export const HOURS = "h:mm";
