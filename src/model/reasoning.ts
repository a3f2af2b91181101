const TAG = "(?:think|thinking|thought|reasoning)";
const LEADING_BLOCKS = new RegExp(`^(?:\\s*<(${TAG})>[\\s\\S]*?(?:</\\1>|$))+`, "i");
// Some chat templates write the opening tag themselves, so that the reply holds only the closing one.
const UP_TO_A_LONE_CLOSE = /^(?:(?!<think>|```)[\s\S])*?<\/think>[ \t]*(?:\n|$)/i;

/** Reasoning comes before the answer. Tags further on belong to the answer, which may well be about them. */
export function withoutReasoning(text: string): string {
  const answer = text.replace(LEADING_BLOCKS, "");
  return (answer === text && text.includes("</think>") ? text.replace(UP_TO_A_LONE_CLOSE, "") : answer).trim();
}
