import type { Context } from "hono";

export function workshopPage(c: Context): Response | Promise<Response> {
  return c.render(<h1>Write a bot</h1>, { title: "Write a bot" });
}
