import "./brand.css";
import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { Link } from "react-router";
import type { Brand } from "../../../core/brand.ts";
import { brandsQuery } from "../../client/queries.ts";
import { Loaded } from "../../ui/loaded.tsx";
import { Section } from "../../ui/section.tsx";
import { Tag } from "../../ui/status.tsx";
import { BrandTile } from "./brand-tile.tsx";
import { brandPage, NEW_BRAND, useUnsavedBrand } from "./queries.ts";

export function BrandShelf() {
  const query = useQuery(brandsQuery);
  const [unsaved] = useUnsavedBrand(NEW_BRAND);
  const add = (
    <Link className="button" to={brandPage(NEW_BRAND)}>
      <Plus />
      {unsaved ? "Go on with your new" : "New"} brand
    </Link>
  );
  const note = <span className="wide-only">One look and one voice for documents, decks and apps</span>;
  return (
    <Section title="Brands" note={note} action={add}>
      <Loaded query={query}>
        {(brands) =>
          brands.length === 0 ? (
            <p className="card list-row muted">
              None yet. Start from a PowerPoint or Word template that you use already.
            </p>
          ) : (
            <ul className="brand-cards">
              {brands.map((brand) => (
                <BrandCard key={brand.id} brand={brand} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Section>
  );
}

function BrandCard({ brand }: { brand: Brand }) {
  const [unsaved] = useUnsavedBrand(brand.id);
  const { fonts, deckTemplate, wordTemplate, tone, fault } = brand;
  const parts = [
    ...new Set([
      fonts.heading,
      fonts.body,
      deckTemplate && "Deck template",
      wordTemplate && "Word template",
      tone && "Tone",
    ]),
  ];
  return (
    <li>
      <Link className="card" to={brandPage(brand.id)}>
        <BrandTile brand={brand} />
        <span className="row">
          <strong className="clip grow">{brand.name}</strong>
          {unsaved && <Tag tone="warn">Unsaved edit</Tag>}
          {fault && <Tag tone="bad">Broken</Tag>}
          {brand.default && <Tag>Default</Tag>}
        </span>
        <span className="hint clip">{parts.filter(Boolean).join(" · ")}</span>
      </Link>
    </li>
  );
}
