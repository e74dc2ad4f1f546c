import fc from "fast-check";

// `LAW_SCALE=100 LAW_SEED=7 npx vitest run packages/core/test/laws` hunts further than the quick run does.
export const scale = Number(process.env["LAW_SCALE"] ?? 1);
export const seed = Number(process.env["LAW_SEED"] ?? 1);
export const timeout = 60_000 * scale;

export function check<T>(runs: number, input: fc.Arbitrary<T>, law: (input: T) => unknown) {
  fc.assert(
    fc.property(input, (value) => void law(value)),
    { seed, numRuns: runs * scale },
  );
}
