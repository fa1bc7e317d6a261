import { dim, green, yellow } from './colour.js';

const install = ({ below, name, pick, several, version }) => [
  '##[group]Run npm ci',
  ...several(150, () => {
    const module = name();
    return pick([
      `npm ${green('http')} fetch GET 200 https://packages.example.com/${module}/-/${module}-${version()}.tgz ${below(900)}ms (cache miss)`,
      `npm ${green('http')} cache ${module}@${version()} 0ms (cache hit)`,
      `npm ${yellow('warn')} deprecated ${module}@${version()}: This version is no longer supported, use ${name()} instead`,
      `npm ${dim('timing')} reifyNode:node_modules/${module} Completed in ${below(4000)}ms`,
    ]);
  }),
  '',
  `added ${below(1500)} packages, and audited ${below(1500)} packages in ${below(60)}s`,
  '##[endgroup]',
];

const image = ({ below, hex, name, pick, several, version, word }) => [
  `##[group]Run docker build --tag images.example.com/${name()}:${hex(7)} .`,
  ...several(9, (_, step) => [
    `#${step + 4} [build ${step + 1}/9] ${pick([`COPY ${word()} /app`, 'RUN apt-get install --yes curl', 'RUN npm run build'])}`,
    ...several(25, () =>
      pick([
        `#${step + 4} sha256:${hex(64)} ${below(40)}.${below(99)}MB / 48.11MB ${below(9)}.${below(9)}s`,
        `#${step + 4} ${below(60)}.${below(999)} Setting up lib${word()}:amd64 (${version()}-1) ...`,
        `#${step + 4} ${below(60)}.${below(999)} dist/${name()}.${hex(8)}.js   ${below(400)}.${below(99)} kB │ gzip: ${below(90)} kB`,
      ]),
    ),
    `#${step + 4} DONE ${below(30)}.${below(9)}s`,
    '',
  ]).flat(),
  '##[endgroup]',
];

const OUTCOMES = ['returns an error when it is not found', 'rejects an invalid token', 'retries after a timeout'];

const tests = ({ below, hex, name, pick, several, word }) => [
  '##[group]Run npm test',
  ...several(12, () => [
    `${green('PASS')} ${dim(`src/${word()}/`)}${name()}.test.ts (${below(20)}.${below(999)} s)`,
    ...several(14, () => `    ${green('✓')} ${dim(`the ${word()} ${word()} ${pick(OUTCOMES)} (${below(300)} ms)`)}`),
    ...several(3, () =>
      JSON.stringify({
        level: 'info',
        time: 1.7e12 + below(1e9),
        request: hex(16),
        msg: `GET /${word()}/${below(999)}`,
      }),
    ),
    '',
  ]).flat(),
  '##[endgroup]',
];

/** The lines of one step of a job that has nothing to do with Pulumi. */
export const noisyStep = (random) => random.pick([install, image, tests])(random);
