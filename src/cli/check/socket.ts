import { Failure } from "../../terminal/failure.ts";
import { ensure, type Step, TIMEOUT_SECONDS } from "./probe.ts";

const CONSEQUENCE = "so open pages will be slow to show results";

export const checkSocket: Step = async ({ target, settings }) => {
  if (!target.direct) return "not tried, because a proxy stands in the way";
  const { WebSocket } = await import("undici");
  const socket = new WebSocket(`${target.url}/watch?variant=${settings.defaultVariant}`);
  const first = await new Promise((resolve, reject) => {
    const fail = (fault: string) => () => reject(new Failure(`${fault}, ${CONSEQUENCE}`));
    socket.onmessage = ({ data }) => resolve(data);
    socket.onerror = fail("the WebSocket did not open");
    socket.onclose = fail("the WebSocket closed");
    setTimeout(fail("the WebSocket said nothing"), TIMEOUT_SECONDS * 1000).unref();
  }).finally(() => socket.close());
  ensure(
    JSON.parse(String(first)).kind === "board",
    `the WebSocket sent no standings, ${CONSEQUENCE}`,
  );
  return "a WebSocket opened, and was sent the standings";
};
