/** Where two runs meet that may or may not be one word or number, since their look differs. */
export const JOINT = "\u001f";

/** The text that a file holds, gathered by code that knows nothing of layout. It is what a reading is held against. */
export type OwnText = {
  /** `locator` names the page or slide. Without one, the text may be anywhere in the reading. */
  stretches: { locator?: string; text: string }[];
  /** The file does not say where its words and numbers end, so only their letters and digits can be counted. */
  isLoose?: boolean;
  /** Other ways in which a stretch may rightly be written. */
  respellingsOf?(text: string): string[];
};

export type Witness = (name: string, bytes: Uint8Array) => Promise<OwnText>;
