export function newMatch(secrets, variant = "digits") {
  return {
    id: "AAAAAAAA",
    player: "Bot",
    variant,
    event: null,
    practice: false,
    startedAt: 1000,
    expiresAt: 61_000,
    turnMs: [],
    games: secrets.map((secret) => ({ secret, guesses: "" })),
  };
}
