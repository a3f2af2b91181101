export type WordTemplate = { name: string; bytes: Uint8Array };

/** What a document is set on. A template brings its own colours, fonts and logo, so the rest applies without one. */
export type Stationery = {
  template?: WordTemplate;
  /** In hex, with or without "#". The first is the main one. */
  accents?: string[];
  fonts?: { heading?: string; body?: string };
  logo?: Uint8Array;
};
