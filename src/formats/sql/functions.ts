/**
 * What each argument of a function does for its result:
 * - value: the result is worked out from it, so it must come from a table
 * - choice: it may become the result as it is
 * - setting: it steers the function and never shows in the result
 * - text: it may be copied into a text result
 *
 * The last role holds for all further arguments. A function that is not listed may be used only to filter and sort:
 * `char`, `printf`, `random` and the like can make up any figure.
 */
export type Role = "value" | "choice" | "setting" | "text";

const ROLES: [names: string, roles: Role[]][] = [
  ["sum total avg median mode stdev variance lower_quartile upper_quartile", ["value"]],
  ["abs sign sqrt ceil ceiling floor trunc length lower upper julianday", ["value"]],
  ["round nullif nth_value trim ltrim rtrim substr substring instr date datetime time", ["value", "setting"]],
  ["first_value last_value", ["value"]],
  ["min max coalesce ifnull concat concat_ws", ["choice"]],
  ["iif if", ["setting", "choice"]],
  ["lag lead", ["value", "setting", "choice"]],
  ["replace", ["value", "setting", "text"]],
  ["group_concat string_agg", ["value", "text"]],
  ["strftime", ["text", "value", "setting"]],
  ["power pow", ["value", "setting"]],
  ["count row_number rank dense_rank percent_rank cume_dist ntile", ["setting"]],
];

export function rolesOf(name: string): Role[] | undefined {
  return ROLES.find(([names]) => names.split(" ").includes(name))?.[1];
}
