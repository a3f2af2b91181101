export const PLANNING = `Edit: {"kind":"edit","path":"<the file's name>"}. The user's own file is changed by ONE step (role editor, tier standard, no outputKind), which gets the tools for it with this contract. It is never made anew as a document, deck or workbook, and needs no polish. Add other steps only for what else the brief wants made; one that reports on the changes depends on that step.`;

export const INSTRUCTION = (path: string) => `Change ${path} as the brief asks, and leave all else in it as it is.`;
