/** The accents of Office's own themes of 2007, 2013 and 2023, and the shades of them that Word gives its headings. */
const OFFICE_COLOURS = new Set([
  ...["4F81BD", "C0504D", "9BBB59", "8064A2", "4BACC6", "F79646", "365F91", "17365D"],
  ...["4472C4", "ED7D31", "A5A5A5", "FFC000", "5B9BD5", "70AD47", "2F5496", "2E74B5", "1F3864"],
  ...["156082", "E97132", "196B24", "0F9ED5", "A02B93", "4EA72E", "0F4761"],
]);

/** Whether a file has this colour only because nobody chose another. */
export function isOfficeColour(hex: string): boolean {
  return OFFICE_COLOURS.has(hex.toUpperCase());
}
