import { useCallback, useEffect, useRef, useState } from "react";

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** Calls the API with JSON. A failure is thrown as an Error with the server's message. */
export async function send<Answer = unknown>(method: Method, path: string, body?: unknown): Promise<Answer> {
  const headers = { "content-type": "application/json" };
  const response = await fetch(path, { method, headers, body: JSON.stringify(body) });
  const answer = await response.json().catch(() => null);
  if (!response.ok) throw new Error(answer?.error ?? `The server answered ${response.status}`);
  return answer;
}

/** Loads `path`, and again when it changes or `reload` is called. `data` is undefined until the first answer. */
export function useApi<Data>(path: string) {
  const [state, setState] = useState<{ data?: Data; error?: string }>({});
  const latest = useRef(0);
  const reload = useCallback(async () => {
    const request = ++latest.current;
    const next = await send<Data>("GET", path).then(
      (data) => ({ data }),
      (error: Error) => ({ error: error.message }),
    );
    // A slow answer must not replace a newer one.
    if (request === latest.current) setState(next);
  }, [path]);
  useEffect(() => {
    void reload();
  }, [reload]);
  return { ...state, reload };
}
