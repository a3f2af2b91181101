import { join } from "node:path";
import type { HouseStyle } from "../core/house-style.ts";
import { isTheme } from "../core/themes.ts";
import type { Records } from "../store/records.ts";
import type { StoredRequest } from "../store/schema.ts";

/** A project's style, from its own copies of what it was given. */
export function houseStyleOf(records: Records, { template, wordTemplate }: StoredRequest): HouseStyle {
  const locate = (record: string) => (isTheme(record) ? record : join(records.root, record));
  return { template: template ? locate(template) : null, wordTemplate: wordTemplate && locate(wordTemplate) };
}

/** The records that hold the templates which the user chose for it. */
export function templateRecordsOf({ template, wordTemplate }: StoredRequest): string[] {
  return [template, wordTemplate].flatMap((record) => (record && !isTheme(record) ? record : []));
}
