import "./brand-tile.css";
import type { BrandDesign } from "../../../core/brand.ts";
import { lookOf } from "./look.ts";

/** A brand at a glance: its logo or name, over a band of its colours. */
export function BrandTile({ brand }: { brand: BrandDesign }) {
  const { logo, name, colours } = brand;
  return (
    <span className="brand-tile" data-dark={logo?.suits === "dark" || undefined} style={lookOf(brand)} aria-hidden>
      {logo ? <img src={logo.previewUrl} alt="" /> : <b className="clip">{name}</b>}
      <span>
        {[...new Set(colours)].map((colour) => (
          <i key={colour} style={{ background: colour }} />
        ))}
      </span>
    </span>
  );
}
