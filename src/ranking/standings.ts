/** One row of the standings, as everyone sees it. The `scores` view holds its formula. */
export interface PublicStanding {
  readonly rank: number;
  readonly player: string;
  readonly games: number;
  readonly wins: number;
  readonly mean: number;
  readonly low: number | null;
  readonly high: number | null;
  readonly meanMs: number | null;
  readonly provisional: boolean;
}

export function toPublicStanding(row: PublicStanding): PublicStanding {
  const { rank, player, games, wins, mean, low, high, meanMs, provisional } = row;
  return { rank, player, games, wins, mean, low, high, meanMs, provisional };
}
