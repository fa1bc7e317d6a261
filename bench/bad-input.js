import { withInput } from './child.js';
import { HOSTILE } from './logs/hostile.js';
import { ciLog } from './logs/log.js';
import { FAILURE_PATTERN } from './logs/pulumi.js';
import { CLI, expectPattern } from './product.js';
import { percentile, ratioRow, timed } from './timing.js';

const MB = 1024 * 1024;
const LIMIT = 5;
/** 5 MB is the largest file in Slack, where it is read on a thread with that heap. */
const SIZES = [
  { megabytes: 1, heap: 512 },
  { megabytes: 5, heap: 384 },
  { megabytes: 20, heap: 512 },
];

/** The time that a new process takes to answer. It throws if the process fails, as it does when the heap is full. */
const timeOf = (text, heap, check) =>
  withInput(text, (node, file) =>
    timed(() => check(JSON.parse(node(`--max-old-space-size=${heap}`, CLI, '--json', file).stdout))),
  );

function expectSummary({ summary }) {
  if (!summary) throw new Error('the answer has no summary');
}

function measureSize({ megabytes, heap }) {
  // The generator goes a little past the size that it is given.
  const log = ciLog(megabytes * MB * 0.99);
  const ordinary = () => timeOf(log, heap, (answer) => expectPattern(answer, FAILURE_PATTERN));
  const baseline = percentile([ordinary(), ordinary(), ordinary()], 0.5);
  return Object.entries(HOSTILE).map(([shape, generate]) => {
    const time = timeOf(generate(megabytes * MB), heap, expectSummary);
    return ratioRow(`${megabytes} MB in a ${heap} MB heap, beside a CI log: ${shape}`, time, baseline, LIMIT);
  });
}

export const badInput = () => SIZES.flatMap(measureSize);
