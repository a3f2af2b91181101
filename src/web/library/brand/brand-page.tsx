import "./brand.css";
import { useQuery } from "@tanstack/react-query";
import { ChevronLeft, Trash2 } from "lucide-react";
import { useState } from "react";
import { Link, useNavigate, useParams } from "react-router";
import { toast } from "sonner";
import { BLANK_BRAND, type Brand } from "../../../core/brand.ts";
import { brandsQuery } from "../../client/queries.ts";
import { Button } from "../../ui/button.tsx";
import { FormDialog } from "../../ui/dialog.tsx";
import { Empty } from "../../ui/empty.tsx";
import { Switch } from "../../ui/fields.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { ErrorNotice, Notice } from "../../ui/notice.tsx";
import { BrandFields, LABELS } from "./brand-fields.tsx";
import { BrandPreview } from "./brand-preview.tsx";
import { type BrandForm, NEW_BRAND, useDeleteBrand, useSaveBrand, useUnsavedBrand } from "./queries.ts";

const BLANK: BrandForm = { ...BLANK_BRAND, logo: null, deckTemplate: null, wordTemplate: null, default: false };

export default function BrandPage() {
  const { id = NEW_BRAND } = useParams();
  return (
    <div className="page brand-page">
      <Loaded query={useQuery(brandsQuery)}>
        {(brands) => {
          const saved = brands.find((brand) => brand.id === id);
          if (saved || id === NEW_BRAND) return <BrandEditor key={id} saved={saved} isFirst={brands.length === 0} />;
          return (
            <Empty title="There is no such brand">
              <Link to="/library">Go to the Library</Link>
            </Empty>
          );
        }}
      </Loaded>
    </div>
  );
}

function BrandEditor({ saved, isFirst }: { saved: Brand | undefined; isFirst: boolean }) {
  const navigate = useNavigate();
  const id = saved?.id ?? NEW_BRAND;
  const [edits, setEdits, forget] = useUnsavedBrand(id);
  const [deleting, setDeleting] = useState(false);
  const form: BrandForm = { ...(saved ?? { ...BLANK, default: isFirst }), ...edits };
  const change = (fields: Partial<BrandForm>) => setEdits((before) => ({ ...before, ...fields }));
  function leave(message: string): void {
    forget();
    toast(message);
    void navigate("/library");
  }
  const save = useSaveBrand(id, ({ name }) => leave(`“${name}” is saved.`));
  const remove = useDeleteBrand(() => leave(`“${form.name}” is deleted.`));
  const title = saved?.name ?? "New brand";
  return (
    <>
      <title>{`${title} · Handover`}</title>
      <header>
        <Link className="row hint" to="/library">
          <ChevronLeft />
          Library
        </Link>
        <h1 className="display">{title}</h1>
      </header>
      {saved?.fault && <Notice tone="bad">{saved.fault} Correct it in the data folder, or delete the brand.</Notice>}
      <form
        className="brand-editor"
        aria-label="Brand"
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate(saved ? (edits ?? {}) : form);
        }}
      >
        <BrandFields form={form} error={save.error} onChange={change} />
        <BrandPreview brand={form} />
        <footer>
          <ErrorNotice error={save.error} labels={LABELS} />
          <div className="row wrap">
            <Switch label="Use it for new projects" checked={form.default} onChange={(on) => change({ default: on })} />
            <span className="grow" />
            {saved && (
              <Button variant="quiet" icon={Trash2} onClick={() => setDeleting(true)}>
                Delete
              </Button>
            )}
            {edits && <Button onClick={forget}>Discard changes</Button>}
            <Button type="submit" variant="primary" busy={save.isPending}>
              Save
            </Button>
          </div>
        </footer>
      </form>
      {deleting && (
        <FormDialog
          title="Delete this brand?"
          description={`“${title}” goes for good. Projects that used it keep their own copies, and stay as they are.`}
          action="Delete"
          danger
          state={remove}
          onClose={() => setDeleting(false)}
          onSubmit={() => remove.mutate(id)}
        />
      )}
    </>
  );
}
