/** The pace at which a class of 30 stays under 5% of a Free day. See docs/performance.md. */
export const REFRESH_MS = 60_000;

/** Asks a page for its live part alone. */
export const REFRESH_PARAMETER = "fragment";
