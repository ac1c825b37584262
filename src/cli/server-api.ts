import { ApiClient } from "../api/client.ts";
import { note } from "../terminal/output.ts";
import { fetchFor } from "./hosting/fetch.ts";
import { LOCAL_URL } from "./options.ts";

/** The server's API, through the environment's proxy unless it must be `direct`. */
export function connect(url: string, token = "", { direct = false } = {}): ApiClient {
  const origin = url || LOCAL_URL;
  return new ApiClient({ url: origin, token, fetch: fetchFor(origin, { direct }), onRetry: note });
}
