import { COUNTED } from "./generated.ts";

const UNREAD = {
  "iframe, frame, object, embed": "Frames and embedded objects were not read.",
  canvas: "Drawings on a canvas, such as charts, were not read.",
  [`[${COUNTED}]`]: "Numbers that its styles count, such as those of steps or clauses, were not read.",
  "video, audio": "Video and sound were not read.",
};
const UNREAD_IN_FILES = {
  img: "Words and figures inside pictures were not read.",
  "script:not([type*=json])":
    "Its scripts were not run, so what they would add is missing. To include it, print the page to a PDF.",
  "link[rel~=stylesheet]": "Its separate style sheets were not read, so text that they strike or hide reads as plain.",
};

/** A sentence for each kind of thing in an element that has no text to read. */
export function notesOnUnread(root: ParentNode): string[] {
  return notesOn(root, UNREAD);
}

/** Nearly every page on the web has these, so they are told only of a user's own file. */
export function notesOnFile(document: Document): string[] {
  return notesOn(document, UNREAD_IN_FILES);
}

function notesOn(root: ParentNode, notes: Record<string, string>): string[] {
  return Object.entries(notes).flatMap(([selector, note]) => (root.querySelector(selector) ? note : []));
}
