import { useQuery } from "@tanstack/react-query";
import { Palette } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { brandsQuery } from "../client/queries.ts";
import { Button } from "../ui/button.tsx";
import type { Designs } from "./design-picker.tsx";
import type { Order } from "./use-order.ts";

const DesignPicker = lazy(() => import("./design-picker.tsx"));

/** Names all that will apply, the default brand too, so that it surprises nobody. */
export function DesignButton({ order, onChange }: { order: Order; onChange(fields: Partial<Order>): void }) {
  const [picking, setPicking] = useState(false);
  const brands = useQuery(brandsQuery).data ?? [];
  const chosen: Designs = {
    brand: brands.find((brand) => (order.brand === undefined ? brand.default : brand.id === order.brand)) ?? null,
    template: order.design,
    wordTemplate: order.wordTemplate ?? null,
  };
  const names = Object.values(chosen)
    .flatMap((each) => each?.name ?? [])
    .join(", ");
  const choose = ({ brand, template, ...others }: Partial<Designs>) =>
    onChange({
      ...others,
      ...(template !== undefined && { design: template }),
      ...(brand !== undefined && { brand: brand?.id ?? null }),
    });
  return (
    <>
      <Button
        variant="quiet"
        icon={Palette}
        aria-haspopup="dialog"
        title={names || undefined}
        onClick={() => setPicking(true)}
      >
        {names && <span className="visually-hidden">Design: </span>}
        <span className="clip design-name">{names || "Design"}</span>
      </Button>
      <Suspense>
        {picking && (
          <DesignPicker chosen={chosen} brands={brands} onChoose={choose} onClose={() => setPicking(false)} />
        )}
      </Suspense>
    </>
  );
}
