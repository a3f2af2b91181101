type Labelled = { label: string };

/** Pages in one folder, such as `/homes/1` and `/homes/2`, are mostly one page with other data. */
function familyOf({ label }: Labelled): string {
  return label.replace(/^(\S*\/[^/\s]+\/)\S+/, "$1");
}

/** One of each family at each size before a second of any, in their own order. Look-alikes are shown twice at most. */
export function choosePictures<Picture extends Labelled>(all: Picture[], most: number): Picture[] {
  const turnOf = (picture: Picture) => all.filter((each) => familyOf(each) === familyOf(picture)).indexOf(picture);
  const chosen = [0, 1].flatMap((turn) => all.filter((picture) => turnOf(picture) === turn)).slice(0, most);
  return all.filter((picture) => chosen.includes(picture));
}
