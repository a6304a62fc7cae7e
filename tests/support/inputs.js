/**
 * Seeded whole numbers below a bound.
 * @param {number} seed
 * @returns {(bound: number) => number}
 */
export function seededRng(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/**
 * A link to a lab of 48 items, dealt at random into `groups` classes and clusters.
 * @param {number} groups
 * @returns {string}
 */
export function fullLab(groups) {
  const below = seededRng(groups);
  const labels = () => Array.from({ length: 48 }, (_, item) => (item < groups ? item : below(groups)));
  return `?reference=${labels().reverse()}&clusters=${labels()}`;
}

/**
 * A CSV file of about 33 bytes a row, in which four rows of five are clustered rightly.
 * @param {number} rows
 * @param {number} groups
 * @returns {Buffer}
 */
export function labelFile(rows, groups) {
  const below = seededRng(rows + groups);
  const pieces = [Buffer.from("id,type,score,cluster\n")];
  for (let start = 0; start < rows; start += 100_000) {
    const line = (/** @type {unknown} */ _, /** @type {number} */ offset) => {
      const type = groups >= rows ? start + offset : below(groups);
      const cluster = below(5) > 0 ? type : below(groups);
      return `cell_${String(start + offset).padStart(8, "0")},Type ${type},0.${1000 + below(9000)},${cluster}\n`;
    };
    pieces.push(Buffer.from(Array.from({ length: Math.min(100_000, rows - start) }, line).join("")));
  }
  return Buffer.concat(pieces);
}
