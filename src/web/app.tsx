import { lazy } from "react";
import { Link, Route, Routes } from "react-router";
import { Toaster } from "sonner";
import { Frame } from "./frame/frame.tsx";
import { HomePage } from "./home/home-page.tsx";
import { EditSenders } from "./project/editing/edit-senders.tsx";
import { Empty } from "./ui/empty.tsx";
import { SignInGate } from "./welcome/sign-in.tsx";

const ProjectPage = lazy(() => import("./project/project-page.tsx"));
const FilesPage = lazy(() => import("./files/files-page.tsx"));
const CheckPage = lazy(() => import("./check/check-page.tsx"));
const LibraryPage = lazy(() => import("./library/library-page.tsx"));
const BrandPage = lazy(() => import("./library/brand/brand-page.tsx"));
const SettingsPage = lazy(() => import("./settings/settings-page.tsx"));

export function App() {
  return (
    <SignInGate>
      <Routes>
        <Route element={<Frame />}>
          <Route index element={<HomePage />} />
          <Route path="projects/:id" element={<ProjectPage />} />
          <Route path="files" element={<FilesPage />} />
          <Route path="check" element={<CheckPage />} />
          <Route path="library" element={<LibraryPage />} />
          <Route path="library/brands/:id" element={<BrandPage />} />
          <Route path="settings" element={<SettingsPage />} />
          <Route path="*" element={<NotFound />} />
        </Route>
      </Routes>
      <EditSenders />
      <Toaster position="bottom-center" toastOptions={{ unstyled: true, className: "toast" }} />
    </SignInGate>
  );
}

function NotFound() {
  return (
    <Empty title="There is no page at this address">
      <Link to="/">Go to your projects</Link>
    </Empty>
  );
}
