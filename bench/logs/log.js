import { noisyStep } from './noise.js';
import { pulumiRun, resource } from './pulumi.js';
import { seeded } from './random.js';

const SEED = 20250601;
const RESOURCES = 300;
const START = Date.UTC(2025, 5, 1, 8);

/** As GitHub Actions stamps a line. */
const stamped = (line, index) => `${new Date(START + index * 13).toISOString().replace('Z', '0000Z')} ${line}\n`;

const sizeOf = (lines) => Buffer.byteLength(lines.map(stamped).join(''));

/** Makes parts until their lines fill so many bytes. */
function fill(bytes, make, linesOf) {
  const parts = [];
  for (let size = 0; size < bytes; size += sizeOf(linesOf(parts.at(-1)))) parts.push(make(parts.length));
  return parts;
}

/** Installs, image builds and tests, then one Pulumi run of a few hundred resources. */
export function ciLog(bytes) {
  const random = seeded(SEED);
  const run = pulumiRun(Array.from({ length: RESOURCES }, (_, index) => resource(random, index)));
  const steps = fill(
    bytes - sizeOf(run),
    () => noisyStep(random),
    (lines) => lines,
  );
  return [...steps.flat(), ...run].map(stamped).join('');
}

/** One Pulumi run, with as many resources as it takes. */
export function pulumiLog(bytes) {
  const random = seeded(SEED);
  const resources = fill(
    bytes,
    (index) => resource(random, index),
    ({ row, diff, events }) => [row, ...diff, ...events],
  );
  return pulumiRun(resources).map(stamped).join('');
}
