// What the organizer is told where wrangler's own words would mislead.
import { Failure } from "../../terminal/failure.ts";
import { causeOf, type WranglerResult } from "./wrangler.ts";

export const PREVIEW_ADVICE = 'Where wrangler says "preview database", it means your real one.';

export const DASHBOARD_ADVICE =
  "If wrangler warns that it will override the dashboard, answer yes: the settings and secrets that you made there are kept, unless wrangler.toml names them too.";

const NO_SUBDOMAIN = /\b10063\b|(need|register) a workers\.dev subdomain/;

export function stepFailure(what: string, result: WranglerResult): Failure {
  const cause = causeOf(result);
  const said = cause ? `Wrangler said:\n${cause.replace(/^/gm, "  ")}` : "Wrangler gave no cause.";
  const remedy = NO_SUBDOMAIN.test(cause)
    ? "Your account has no workers.dev subdomain yet. Open https://dash.cloudflare.com and go to Workers & Pages once, which makes one. Then run npm run deploy again."
    : "Once that is put right, npm run deploy is safe to run again.";
  return new Failure(`could not ${what}. ${said}\n${remedy}`);
}
