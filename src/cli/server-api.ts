import { ApiClient } from "../api/client.ts";
import { note } from "../terminal/output.ts";
import { routeTo } from "./hosting/fetch.ts";
import { LOCAL_URL } from "./options.ts";

/** The server's API, through the environment's proxy unless it must be `direct`. */
export function connect(url: string, token = "", { direct = false } = {}): ApiClient {
  return new ApiClient({ ...routeTo(url || LOCAL_URL, { direct }), token, onRetry: note });
}
