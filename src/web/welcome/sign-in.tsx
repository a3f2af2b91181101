import "./welcome.css";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef } from "react";
import type { Session } from "../../core/settings-view.ts";
import { send } from "../client/http.ts";
import { sessionQuery } from "../client/queries.ts";
import { useSingleMutation } from "../client/use-single-mutation.ts";
import { Button } from "../ui/button.tsx";
import { TextField } from "../ui/fields.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Logo } from "../ui/logo.tsx";
import { hasMoved, SIGN_IN_LEFT } from "../ui/move-studio.ts";
import { ErrorNotice } from "../ui/notice.tsx";
import { forgetAllUnsent } from "../ui/unsent.ts";
import { useUnsent } from "../ui/use-unsent.ts";

export function SignInGate({ children }: { children: ReactNode }) {
  const session = useQuery(sessionQuery);
  useCleanSlate(session.data?.signedIn);
  return (
    <Loaded query={session}>
      {({ tokenRequired, signedIn }) => (tokenRequired && !signedIn ? <SignIn /> : children)}
    </Loaded>
  );
}

/**
 * Signing out loads the page anew, and whoever comes next must find nothing of what was typed.
 * A sign-in that lapses while the page is open, or is asked for again after a move, costs no input.
 */
function useCleanSlate(signedIn: boolean | undefined): void {
  const isSameVisit = useRef(hasMoved);
  useEffect(() => {
    if (signedIn) isSameVisit.current = true;
    else if (signedIn === false && !isSameVisit.current) forgetAllUnsent();
  }, [signedIn]);
}

function SignIn() {
  const client = useQueryClient();
  const [continues] = useUnsent<string | undefined>(SIGN_IN_LEFT, undefined);
  const signIn = useSingleMutation({
    mutationFn: (form: FormData) =>
      send<Session>("POST", "/api/session", { token: String(form.get("token")).trim(), continues }),
    onSuccess: (session) => client.setQueryData(sessionQuery.queryKey, session),
    meta: { inline: true },
  });
  return (
    <main className="sign-in slip">
      <title>Sign in · Handover</title>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          signIn.mutate(new FormData(event.currentTarget));
        }}
      >
        <Logo size={36} />
        <h1 className="heading">{hasMoved ? "Sign in once more" : "Sign in to this studio"}</h1>
        {hasMoved && <p className="muted">To run your app, the studio moved to an address next to the app's.</p>}
        <TextField
          label="Access token"
          name="token"
          type="password"
          autoComplete="current-password"
          required
          autoFocus
          hint={
            <>
              Whoever runs the studio set it as <code>HANDOVER_TOKEN</code>.
            </>
          }
        />
        <ErrorNotice error={signIn.error} />
        <Button type="submit" variant="primary" busy={signIn.isPending}>
          Sign in
        </Button>
      </form>
    </main>
  );
}
