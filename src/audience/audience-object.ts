import { DurableObject } from "cloudflare:workers";
import { PING, PONG } from "./messages.ts";

export interface AudienceEnv {
  readonly DB: D1Database;
  readonly AUDIENCE: DurableObjectNamespace<AudienceObject>;
}

/** After hearing that nobody watches a board, an isolate announces nothing on it for this long. */
export const QUIET_MS = 2000;

export function audienceOf(env: AudienceEnv): DurableObjectStub<AudienceObject> {
  return env.AUDIENCE.getByName("audience");
}

/** Holds the socket of every open page. It stores nothing, and sleeps between results. */
export class AudienceObject extends DurableObject<AudienceEnv> {
  constructor(ctx: DurableObjectState, env: AudienceEnv) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
  }

  /** Returns whether anybody watches the board. */
  playerChanged(board: string, _player: string): boolean {
    return this.ctx.getWebSockets(board).length > 0;
  }

  everythingChanged(): void {
    for (const socket of this.ctx.getWebSockets()) socket.close();
  }
}
