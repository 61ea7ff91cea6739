import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import type { JumpableRandomGenerator } from 'pure-rand/types/JumpableRandomGenerator'

export type Random = JumpableRandomGenerator

/** Streams that never overlap, from stream `first` on. Each depends on the seed and its own number alone. */
export function randomStreams(seed: number, first = 0): Generator<Random, never> {
  const random = xoroshiro128plus(seed)
  // Neighbouring seeds start alike, so even the first stream is a jump away.
  for (let stream = 0; stream <= first; stream++) random.jump()
  return streamsFrom(random.getState())
}

/** The stream that has this state, and those after it. */
export function* streamsFrom(state: readonly number[]): Generator<Random, never> {
  const random = xoroshiro128plusFromState(state)
  for (; ; random.jump()) yield random.clone()
}

export const randomOf = (seed: number): Random => randomStreams(seed).next().value

/** From 0 up to 1. */
export const uniform = (random: Random): number => (random.next() >>> 0) * 2 ** -32

/** A whole number from 0 up to `limit`. */
export const below = (random: Random, limit: number): number => (uniform(random) * limit) | 0

/** Fisher and Yates's shuffle, a place at a time: moves one of the items from `place` on to it, and returns that. */
export function drawInto(random: Random, items: Int32Array, place: number): number {
  const from = place + below(random, items.length - place)
  const item = items[from]
  items[from] = items[place]
  return (items[place] = item)
}

export const indicesUpTo = (length: number): Int32Array => new Int32Array(length).map((_, index) => index)
