const VERB = /^\s*(?:please\s+)?(?:build|make|create|implement|develop|code)\s+(?:me\s+|us\s+)?an?\s+/i;
/** The thing asked for is named before the first of these. */
const END_OF_NAME =
  /[.,:;!?\n]|\s(?:about|on|for|of|with|to|that|which|where|in|from|using|called|and|\w+ing(?=\s+(?:an?|the|our|my)\s))\s/i;
const APP = /\b(?:app|web application|website|web site|landing page|(?:snake|browser|arcade|web|video) game)$/i;

/** True for "Build a Snake game", false for "Make a deck about our app". In doubt it is false, and the planner decides. */
export function asksForApp(brief: string): boolean {
  if (!VERB.test(brief)) return false;
  const [name = ""] = brief.replace(VERB, "").split(END_OF_NAME);
  return APP.test(name.trim());
}
