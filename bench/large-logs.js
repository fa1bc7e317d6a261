import { expressions, searchRaw } from './baseline.js';
import { withInput } from './child.js';
import { ciLog, pulumiLog } from './logs/log.js';
import { FAILURE_PATTERN } from './logs/pulumi.js';
import { answer, CLI, expectPattern } from './product.js';
import { medians, ratioRow } from './timing.js';

const MB = 1024 * 1024;
const ROUNDS = 7;
const MEMORY_LIMIT_MB = 400;
const PRINT_PEAK_MEMORY = new URL('print-peak-memory.js', import.meta.url).href;

const peakMemory = (log) =>
  withInput(log, (node, file) => {
    const { stdout, stderr } = node('--import', PRINT_PEAK_MEMORY, CLI, '--json', file);
    expectPattern(JSON.parse(stdout), FAILURE_PATTERN);
    return Number(/^peak (\d+)$/m.exec(stderr)[1]) / 1024;
  });

function measureShape(shape, generate) {
  const [small, large] = [generate(MB), generate(10 * MB)];
  const answering = (log) => () => expectPattern(answer(log), FAILURE_PATTERN);
  // Equally long runs meet the machine's pauses equally often; one short run may miss them all.
  const tenSmall = () => Array.from({ length: 10 }, answering(small));
  const [baseline, tenOnes, ten] = medians([() => searchRaw(small), tenSmall, answering(large)], ROUNDS);
  const one = tenOnes / 10;
  const memory = peakMemory(large);
  return [
    ratioRow(`1 MB ${shape}, beside ${expressions.length} native expressions`, one, baseline, 3),
    ratioRow(`10 MB ${shape}, beside 1 MB`, ten, one, 11),
    {
      name: `10 MB ${shape}, the CLI's peak memory`,
      measured: `${memory.toFixed(0)} MB`,
      target: `under ${MEMORY_LIMIT_MB} MB`,
      met: memory < MEMORY_LIMIT_MB,
    },
  ];
}

const onlyReported = (row) => ({ ...row, target: undefined });

export const largeLogs = () => [
  ...measureShape('CI log', ciLog),
  ...measureShape('of Pulumi output', pulumiLog).map(onlyReported),
];
