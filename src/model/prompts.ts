export const asJson = (schema: object) =>
  `Answer with one JSON value and nothing else. It must fit this JSON Schema:\n${JSON.stringify(schema)}`;

export const askAgain = (fault: string) => `That answer cannot be used. ${fault}\nSend the whole JSON value again.`;

export const JSON_CUT_OFF = "It was cut off before its end, so make it much shorter.";

export const SEARCH_SYSTEM =
  "Search the web once for the user's query. Then list every result as a Markdown link, and write nothing else.";
