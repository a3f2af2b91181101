import { Sprout } from "lucide-react";
import { BrowserRouter, Route, Routes } from "react-router";
import { AppShell, Artwork, ButtonLink, EmptyState, PageHeader } from "./ui/index.ts";

export default function App() {
  return (
    <BrowserRouter>
      <AppShell name="Starter" icon={<Sprout />}>
        <Routes>
          <Route path="/" element={<Welcome />} />
          <Route
            path="*"
            element={<EmptyState title="There is no such page" action={<ButtonLink to="/">Go back</ButtonLink>} />}
          />
        </Routes>
      </AppShell>
    </BrowserRouter>
  );
}

function Welcome() {
  return (
    <>
      <PageHeader title="Ready to build">This starter is waiting for its app.</PageHeader>
      <Artwork seed="welcome" className="aspect-auto h-80 rounded-card" />
    </>
  );
}
