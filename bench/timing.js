export function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** The median time of each piece of work. They take turns, so that a busy machine slows all alike. */
export function medians(works, rounds) {
  const round = () => works.map(timed);
  round(); // Warms the compiler and the file cache.
  const times = Array.from({ length: rounds }, round);
  return works.map((_, index) =>
    percentile(
      times.map((each) => each[index]),
      0.5,
    ),
  );
}

export const ms = (time) => `${time.toFixed(time < 20 ? 1 : 0)} ms`;

/** A row for a time that may be at most `limit` times its baseline. */
export const ratioRow = (name, time, baseline, limit) => ({
  name,
  measured: ms(time),
  baseline: ms(baseline),
  result: `${(time / baseline).toFixed(2)}x`,
  target: limit && `at most ${limit}x`,
  met: time <= baseline * limit,
});
