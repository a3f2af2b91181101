export { Artwork } from "./Artwork.tsx";
export { Button, ButtonLink } from "./Button.tsx";
export { Dialog } from "./Dialog.tsx";
export { Checkbox, Input, Select, Textarea } from "./fields.tsx";
export { AppShell, PageHeader } from "./layout.tsx";
export { Alert, Badge, Card, EmptyState, Stat, Table } from "./surfaces.tsx";
export { useStored } from "./useStored.ts";
