export const PROBE_SYSTEM = "This is a test of the connection. Do exactly as you are asked.";

export const PROBE_REPLY = 'Answer with the word "ready".';

export const PROBE_TOOL = {
  name: "save_word",
  description: "Save one word.",
  parameters: { type: "object", properties: { word: { type: "string" } }, required: ["word"] },
};

export const PROBE_CALL = 'Call the tool save_word with the word "ready".';

export const PROBE_CALL_AND_REPORT = `${PROBE_CALL} Then tell me the receipt number that it gives you.`;

export const PROBE_RECEIPT = "4172";

export const PROBE_RESULT = `Saved. The receipt number is ${PROBE_RECEIPT}.`;

export const PROBE_SUM = "What is 2 + 3? Give the sum as a number.";

export const PROBE_COLOUR = "What colour fills this picture? Answer with one English word.";

/** Some models cache no prefix under 4,096 tokens. Each of these words is one token to all of them. */
export const PROBE_LONG_SYSTEM = `${PROBE_SYSTEM}\n\nIgnore this filler:${" one two red sun sea map key box cup pen".repeat(430)}`;

export type Square = { colour: string; words: RegExp; png: string };

export const GREEN_SQUARE: Square = {
  colour: "green",
  words: /green|lime/i,
  png: "iVBORw0KGgoAAAANSUhEUgAAAEAAAABACAMAAACdt4HsAAAAA1BMVEUAsABDv5NiAAAAG0lEQVRYw+3BgQAAAADDoPlT3+AEVQEAAAB8AxBAAAEZszF2AAAAAElFTkSuQmCC",
};

export const PURPLE_SQUARE: Square = {
  colour: "purple",
  words: /purple|violet|magenta|indigo/i,
  png: "iVBORw0KGgoAAAANSUhEUgAAAEAAAABAAQMAAACQp+OdAAAAA1BMVEWAAMDdK+TqAAAACXBIWXMAAAPoAAAD6AG1e1JrAAAAD0lEQVQokWNgGAWjgHwAAAJAAAFgVTVqAAAAAElFTkSuQmCC",
};
