// The platform's floor: one object a game, one durable write a request, and no rules or history.
import { DurableObject } from "cloudflare:workers";
import { Hono } from "hono";

export class MatchObject extends DurableObject {
  #guesses: string[] = [];

  save(guess?: string): number {
    if (guess) this.#guesses.push(guess);
    this.ctx.storage.kv.put("guesses", this.#guesses);
    return this.#guesses.length;
  }
}

export default new Hono<{ Bindings: { MATCHES: DurableObjectNamespace<MatchObject> } }>()
  .get("/himastermind/newgame/:name", async (c) => {
    const id = crypto.randomUUID();
    await c.env.MATCHES.getByName(id).save();
    return c.text(id);
  })
  .get("/himastermind/play/:id/:guess", async (c) => {
    const count = await c.env.MATCHES.getByName(c.req.param("id")).save(c.req.param("guess"));
    return c.text(`0 0 ${count} 0`);
  })
  .notFound((c) => c.text("ERROR not_found", 404));
