import { withInput } from './child.js';
import { FAILURE, FAILURE_PATTERN } from './logs/pulumi.js';
import { CLI, expectPattern } from './product.js';
import { medians, ratioRow } from './timing.js';

const ROUNDS = 21;

export const startUp = () =>
  withInput(FAILURE.join('\n'), (node, file) => {
    expectPattern(JSON.parse(node(CLI, '--json', file).stdout), FAILURE_PATTERN);
    const [cli, bare] = medians([() => node(CLI, file), () => node('-e', '0')], ROUNDS);
    return [ratioRow('CLI from start to answer, beside `node -e 0`', cli, bare, 8)];
  });
