/** For a long run: FUZZ_RUNS=10000 FUZZ_SEED=1 npm run jest -- fuzz */
export const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 8), numRuns: Number(process.env.FUZZ_RUNS ?? 300) };

/** What every object has without being given it. */
export const INHERITED_NAMES = ['__proto__', 'constructor', 'toString', 'valueOf', 'hasOwnProperty'];
