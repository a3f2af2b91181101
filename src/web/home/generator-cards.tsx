import type { Generator } from "../../core/library.ts";
import { lookOfGenerator } from "../ui/kinds.ts";

type CardsProps = { generators: Generator[]; chosen?: Generator; onChoose(id?: string): void };

export function GeneratorCards({ generators, chosen, onChoose }: CardsProps) {
  return (
    <ul className="generators" aria-label="Generators">
      {generators.map((generator) => {
        const Icon = lookOfGenerator(generator).icon;
        const pressed = generator === chosen;
        return (
          <li key={generator.id}>
            <button type="button" aria-pressed={pressed} onClick={() => onChoose(pressed ? undefined : generator.id)}>
              <span className="row">
                <Icon />
                {generator.name}
              </span>
              <span className="hint">{generator.description}</span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
