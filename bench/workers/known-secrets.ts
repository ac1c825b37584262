/** Which of a list the probe deals to each game of a match, so that a client can work it out too. */
export function dealt<Item>(list: readonly Item[], id: string, games: number): Item[] {
  const first = Number.parseInt(id, 36);
  return Array.from({ length: games }, (_, game) => list[(first + game) % list.length] as Item);
}
