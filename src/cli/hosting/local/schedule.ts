// The runtime has no clock for cron triggers; it runs the handler when asked to.
import { get } from "node:http";

/** As `crons` in wrangler.toml. */
export const SCHEDULE_MINUTES = 15;
const RETRY_MS = 1000;

/** Runs the Worker's `scheduled` handler as soon as the runtime answers, and on the cron after. */
export function keepSchedule(runtimeUrl: () => Promise<string>): void {
  const runIn = (ms: number): void => void setTimeout(run, ms).unref();
  const run = async (): Promise<void> => {
    const period = SCHEDULE_MINUTES * 60_000;
    get(`${await runtimeUrl()}/cdn-cgi/handler/scheduled`, { agent: false }, (reply) => {
      reply.resume();
      runIn(period - (Date.now() % period));
    }).once("error", () => runIn(RETRY_MS));
  };
  runIn(0);
}
