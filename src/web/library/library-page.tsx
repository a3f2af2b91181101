import { BrandShelf } from "./brand/brand-shelf.tsx";
import "./library.css";
import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useState } from "react";
import { Link, useNavigate, useSearchParams } from "react-router";
import { KIND_NAMES, type LibraryItem, type LibraryKind, LibraryKindSchema } from "../../core/library.ts";
import { Button } from "../ui/button.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Words } from "../ui/notice.tsx";
import { Section } from "../ui/section.tsx";
import { Tag } from "../ui/status.tsx";
import { ItemDialog } from "./item-dialog.tsx";
import { ItemEditor, useUnsavedEdit } from "./item-editor.tsx";
import { itemPage, libraryQuery } from "./queries.ts";
import { SHELVES } from "./shelves.ts";
import { Standing } from "./standing.tsx";

export default function LibraryPage() {
  const library = useQuery(libraryQuery);
  const navigate = useNavigate();
  const [params] = useSearchParams();
  const [kind, id] = [LibraryKindSchema.safeParse(params.get("kind")).data, params.get("id")];
  return (
    <div className="page">
      <title>Library · Handover</title>
      <h1 className="display">Library</h1>
      <BrandShelf />
      <Loaded query={library}>
        {(items) =>
          LibraryKindSchema.options.map((each) => (
            <Shelf key={each} kind={each} items={items.filter((item) => item.kind === each)} />
          ))
        }
      </Loaded>
      {kind && id && (
        <ItemDialog key={`${kind}/${id}`} item={{ kind, id }} onClose={() => navigate("/library", { replace: true })} />
      )}
    </div>
  );
}

function Shelf({ kind, items }: { kind: LibraryKind; items: LibraryItem[] }) {
  const [unsaved] = useUnsavedEdit(kind);
  const [adding, setAdding] = useState(false);
  const { title, note, icon: Icon, empty } = SHELVES[kind];
  const ownFirst = items.toSorted((one, other) => Number(one.builtIn) - Number(other.builtIn));
  const add = (
    <Button icon={Plus} onClick={() => setAdding(true)}>
      {unsaved ? "Go on with your new" : "New"} {KIND_NAMES[kind]}
    </Button>
  );
  return (
    <Section title={title} note={<span className="wide-only">{note}</span>} action={add}>
      <ul className="card list shelf">
        {items.length === 0 && <li className="list-row muted">{empty}</li>}
        {ownFirst.map((item) => (
          <li key={item.id}>
            <Link className="list-row" to={itemPage(item)}>
              <Icon />
              <span className="two-lines grow">
                <strong className="clip">{item.name}</strong>
                <span className={item.fault ? "hint" : "hint clip"}>
                  <Words text={item.fault ?? item.description} />
                </span>
              </span>
              <UnsavedTag item={item} />
              <Standing item={item} />
            </Link>
          </li>
        ))}
      </ul>
      {adding && <ItemEditor kind={kind} onClose={() => setAdding(false)} />}
    </Section>
  );
}

function UnsavedTag({ item }: { item: LibraryItem }) {
  const [unsaved] = useUnsavedEdit(item.kind, item.id);
  return unsaved && <Tag tone="warn">Unsaved edit</Tag>;
}
