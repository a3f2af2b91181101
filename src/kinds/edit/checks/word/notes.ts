import { localAttribute } from "../../../../formats/ooxml/xml.ts";
import type { Atom } from "./atoms.ts";

const keyOf = ({ name, element }: Atom) => `${name.replace("Reference", "")} ${localAttribute(element, "id")}`;

/** Notes take new ids when some come or go, so a note and its marks are known by its place among them. */
export function withNotesCounted(stories: Atom[][]): Atom[][] {
  const notes = stories.flat().filter(({ sort, name }) => sort === "open" && /^(?:foot|end)note$/.test(name));
  const places = new Map(notes.map((note, at) => [keyOf(note), at]));
  const counted = (atom: Atom): Atom => {
    const note = /^(?:foot|end)note(?:Reference)?$/.test(atom.name) ? places.get(keyOf(atom)) : undefined;
    return note === undefined ? atom : { ...atom, note, key: atom.key.replace(/ id="-?\d+"/, ` note ${note}`) };
  };
  return stories.map((atoms) => atoms.map(counted));
}
