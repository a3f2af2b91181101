import { HandoverError } from "../errors.ts";
import { listOf } from "../words.ts";

type Attributes = Record<string, string | number | undefined>;

const USUAL = ["users", "target", "trending-up", "shield-check", "truck", "wallet"];

/** The paths of one of Lucide's icons, by a name such as "trending-up". */
export async function iconPaths(name: string): Promise<string[]> {
  const { icons } = await import("lucide");
  const squeezed = (text: string) => text.replace(/[-_]/g, "").toLowerCase();
  const all = Object.entries(icons);
  const [, elements] = all.find(([known]) => squeezed(known) === squeezed(name)) ?? [];
  if (elements) return elements.map(([tag, attributes]) => pathOf(tag, attributes));
  const names = all.map(([known]) => known.replace(/(?<=.)(?=[A-Z])/g, "-").toLowerCase());
  const near = names.filter((known) => name.split(/[-_]/).some((word) => known.split("-").includes(word)));
  const offered = near.length > 0 ? near.sort((one, other) => one.length - other.length).slice(0, USUAL.length) : USUAL;
  throw new HandoverError({
    code: "unknown-icon",
    problem: `There is no icon called "${name}".`,
    fix: `Use the name of a Lucide icon, such as ${listOf(offered, "disjunction")}.`,
  });
}

function pathOf(tag: string, attributes: Attributes): string {
  const at = (name: string) => Number(attributes[name] ?? 0);
  switch (tag) {
    case "circle":
    case "ellipse": {
      const [rx, ry] = [at("r") || at("rx"), at("r") || at("ry")];
      return `M${at("cx") - rx} ${at("cy")}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
    }
    case "rect": {
      const radius = at("rx") || at("ry");
      const [across, down] = [at("width") - 2 * radius, at("height") - 2 * radius];
      const corner = (x: number, y: number) => `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`;
      return `M${at("x") + radius} ${at("y")}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
    }
    case "line":
      return `M${at("x1")} ${at("y1")}L${at("x2")} ${at("y2")}`;
    case "polyline":
    case "polygon":
      return `M${attributes.points}${tag === "polygon" ? "z" : ""}`;
    default:
      return String(attributes.d);
  }
}
