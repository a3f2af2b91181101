const TIMES = `January February March April May June July August September October November December
  Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec Spring Summer Autumn Fall Winter Christmas Easter`;
/** Those that name no time zone. */
const PLACES = "Beijing Delhi Mumbai Washington Boston Geneva Barcelona Munich Milan Glasgow Kyoto Rio UK US USA EU";
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

let names: Set<string> | undefined;

/** Whether a name is that of a month, a season, a country or a large city, as far as the runtime knows them. */
export function isPlaceOrTime(name: string): boolean {
  names ??= new Set([
    ...`${TIMES} ${PLACES}`.split(/\s+/),
    ...Intl.supportedValuesOf("timeZone").flatMap((zone) => zone.split("/")),
    ...countries(),
  ]);
  return names.has(name);
}

function countries(): string[] {
  const regions = new Intl.DisplayNames("en", { type: "region", fallback: "none" });
  return LETTERS.flatMap((first) => LETTERS.flatMap((second) => regions.of(first + second) ?? []));
}
