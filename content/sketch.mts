/** The number of pairs among x items. */
const pairs = (x: bigint): bigint => (x * (x - 1n)) / 2n;

export function adjustedRand(S: bigint, A: bigint, B: bigint, n: bigint): number {
  const T = pairs(n);
  const room = T * (A + B) - 2n * A * B;
  // No room means identical partitions.
  if (room === 0n) return 1;
  return Number(2n * (S * T - A * B)) / Number(room);
}
