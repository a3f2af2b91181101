import type { Contract } from "../../../core/contract.ts";
import { contractInWords, kindOf } from "../../kinds/index.ts";
import type { ClausesProps } from "../../kinds/page-kind.ts";
import { Count } from "../../ui/clause-fields.tsx";

/** A contract as sentences with blanks. A blank left empty promises nothing. */
export function ContractEditor({ contract, onChange }: ClausesProps<Contract>) {
  const [promise, ...clauses] = contractInWords(contract);
  const { Clauses } = kindOf(contract);
  return (
    <div className="card padded contract">
      <h4>{promise}</h4>
      {Clauses ? (
        <Clauses contract={contract} onChange={onChange} />
      ) : (
        clauses.map((clause) => <p key={clause}>{clause}.</p>)
      )}
      <p>
        If a check fails, it is repaired up to{" "}
        <Count
          label="Most repairs"
          placeholder="2"
          max={10}
          value={contract.maxRepairs}
          onChange={(maxRepairs) => onChange({ ...contract, maxRepairs })}
        />{" "}
        times.
      </p>
    </div>
  );
}
