const MARKER = /^[[(（]?(\d{1,2}|source|来源|出典)?[\])）]?$/i;
/** A query, or a place in a sheet. */
const GIVES_FIGURES = /^(query:|attachment:[^#]*#[^!]*!)/i;

/** In `[40](query:…) stores`, the number is the figure that is cited, and no note's number. */
function isCitedFigure(words: string, url: string): boolean {
  return /\d/.test(words) && !/^[[(（]/.test(words) && GIVES_FIGURES.test(url);
}

/** Whether a link's words only mark a citation, and say nothing once a note's number stands there. */
export function isCitationMarker(words: string, url: string): boolean {
  return MARKER.test(words) && !isCitedFigure(words, url);
}
