import { type Random, randomBelow } from "../game/rules/random.ts";

// Kind in every pairing, since nobody chooses theirs.
const QUALITIES = `Amber Arctic Astral Bold Brave Breezy Bright Calm Clever Cobalt Copper Coral
  Cosmic Crimson Daring Eager Emerald Fearless Gentle Golden Happy Indigo Jade Jolly Keen Lively
  Lunar Merry Mighty Misty Nimble Noble Plucky Polar Quick Royal Scarlet Silver Solar Steady Sunny
  Swift Topaz Velvet Violet Witty`.split(/\s+/);
const ANIMALS = `Alpaca Badger Bison Cheetah Condor Crane Dolphin Dragon Eagle Falcon Finch Fox
  Gazelle Gecko Hawk Heron Ibis Jaguar Kestrel Koala Lark Leopard Lion Llama Lynx Marlin Meerkat
  Moose Narwhal Ocelot Orca Osprey Otter Owl Panda Panther Penguin Puffin Puma Raven Seal Sparrow
  Tiger Toucan Wolf Zebra`.split(/\s+/);

/** Such as SwiftOtter. It owes nothing to the student, so it gives nobody away. */
export function inventName(random: Random, isTaken: (name: string) => boolean): string {
  const pick = (words: readonly string[]): string => words[randomBelow(random, words.length)] ?? "";
  for (let attempt = 0; ; attempt++) {
    // Only a crowded server needs numbers.
    const name = pick(QUALITIES) + pick(ANIMALS) + (attempt < 10 ? "" : attempt);
    if (!isTaken(name)) return name;
  }
}
