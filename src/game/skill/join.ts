import { HALF_BITS, type Scorer } from "./scorer.ts";

// Counts secrets in blocks: every half of one group with every half of another. Some ten thousand
// blocks hold the hundreds of thousands of secrets that an opening leaves.

/** Halves that have the same term, and so score alike. */
interface Group {
  readonly term: number;
  readonly halves: number[];
}

interface Sieve {
  readonly scorer: Scorer;
  readonly wanted: number;
}

/** Counts every secret into `split`. */
export function splitAll({ left, right, outcomes }: Scorer, split: Int32Array): void {
  const rights = group(everyHalf(right), right);
  for (const a of group(everyHalf(left), left)) {
    for (const b of rights) {
      (split[outcomes[a.term | b.term] as number] as number) += a.halves.length * b.halves.length;
    }
  }
}

/** Counts the secrets that pass `first` into the split of `second`, and returns those that pass both. */
export function siftJoined(first: Sieve, second: Sieve, split: Int32Array): Int32Array {
  const { outcomes } = first.scorer;
  const blocks: Group[] = [];
  const rights = groupTwice(first.scorer.right, second.scorer.right);
  for (const left of groupTwice(first.scorer.left, second.scorer.left)) {
    for (const right of rights) {
      if (outcomes[left.term | right.term] !== first.wanted) continue;
      siftBlocks(second, left.groups, right.groups, split, blocks);
    }
  }
  return listBlocks(blocks, split[second.wanted] as number);
}

/** Each kept block goes onto `blocks` as its left group, then its right. */
function siftBlocks(
  { scorer: { outcomes }, wanted }: Sieve,
  lefts: readonly Group[],
  rights: readonly Group[],
  split: Int32Array,
  blocks: Group[],
): void {
  for (let a = 0; a < lefts.length; a++) {
    const left = lefts[a] as Group;
    for (let b = 0; b < rights.length; b++) {
      const right = rights[b] as Group;
      const outcome = outcomes[left.term | right.term] as number;
      (split[outcome] as number) += left.halves.length * right.halves.length;
      if (outcome === wanted) blocks.push(left, right);
    }
  }
}

function listBlocks(blocks: readonly Group[], size: number): Int32Array {
  const secrets = new Int32Array(size);
  let count = 0;
  for (let block = 0; block < blocks.length; block += 2) {
    const lefts = (blocks[block] as Group).halves;
    const rights = (blocks[block + 1] as Group).halves;
    for (let a = 0; a < lefts.length; a++) {
      const left = (lefts[a] as number) << HALF_BITS;
      for (let b = 0; b < rights.length; b++) secrets[count++] = left | (rights[b] as number);
    }
  }
  return secrets;
}

function groupTwice(first: Uint16Array, second: Uint16Array): { term: number; groups: Group[] }[] {
  return group(everyHalf(first), first).map(({ term, halves }) => ({
    term,
    groups: group(halves, second),
  }));
}

function group(halves: readonly number[], terms: Uint16Array): Group[] {
  const groups = new Map<number, Group>();
  for (const half of halves) {
    const term = terms[half] as number;
    const known = groups.get(term);
    if (known) known.halves.push(half);
    else groups.set(term, { term, halves: [half] });
  }
  return [...groups.values()];
}

function everyHalf(terms: Uint16Array): number[] {
  const halves = [];
  for (let half = 0; half < terms.length; half++) halves.push(half);
  return halves;
}
