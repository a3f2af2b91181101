export const asJson = (schema: object) =>
  `Answer with one JSON value and nothing else. It must fit this JSON Schema:\n${JSON.stringify(schema)}`;

export const askAgain = (fault: string) => `That answer cannot be used. ${fault}\nSend the whole JSON value again.`;

export const JSON_CUT_OFF = "It was cut off before its end, so make it much shorter.";

export const toolsInPrompt = (tools: object[]) =>
  [
    "Your tools:",
    ...tools.map((tool) => JSON.stringify(tool)),
    'Every reply of yours is one JSON object. To use a tool: {"name": "<tool>", "arguments": {…}}',
    'Only a tool can change anything. When the tools have done all the work: {"answer": "<what you did>"}',
  ].join("\n");

export const toolResult = (name: string, text: string) => `The result of ${name}:\n${text}`;

export const SEARCH_SYSTEM =
  "Search the web once for the user's query. Then list every result as a Markdown link, and write nothing else.";

export const PICTURE_LEFT_OUT = "(A picture is left out here. Look at it again if you need it.)";

export const PICTURE_UNREADABLE = "(A picture is left out here, because its file cannot be decoded.)";
