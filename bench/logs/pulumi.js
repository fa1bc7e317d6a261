import { blue, green, red, yellow } from './colour.js';

export const FAILURE_PATTERN = 'ssa-field-conflict';

export const FAILURE = [
  blue('Diagnostics:'),
  `  ${blue('kubernetes:apps/v1:Deployment (storefront):')}`,
  `    ${red('error: ')}the Kubernetes API server reported that "market/storefront" failed to fully initialize or become live: Apply failed with 1 conflict: conflict with "kube-controller-manager" with subresource "scale" using apps/v1: .spec.replicas`,
  '',
  `  ${blue('pulumi:pulumi:Stack (market-prod):')}`,
  `    ${red('error: ')}update failed`,
  '',
];

const TYPES = [
  ['kubernetes:apps/v1:Deployment', 'spec'],
  ['kubernetes:core/v1:Service', 'spec'],
  ['kubernetes:core/v1:ServiceAccount', 'metadata'],
  ['kubernetes:networking.k8s.io/v1:Ingress', 'spec'],
  ['aws:s3/bucket:Bucket', 'tags'],
  ['aws:iam/role:Role', 'tags'],
  ['aws:sqs/queue:Queue', 'tags'],
];

const STEPS = [
  { sign: '+', paint: green, verb: 'creat' },
  { sign: '~', paint: yellow, verb: 'updat' },
];

function property({ below, hex, name, pick, version, word }, sign) {
  const value = pick([() => `"${name()}"`, () => below(9000), () => `"images.example.com/${word()}:${version()}"`]);
  const key = pick([word(), `${word()}Id`, `"example.com/${name()}"`, `checksum${hex(2)}`]);
  return sign === '+' ? `  ${key}: ${value()}` : `~ ${key}: ${value()} => ${value()}`;
}

/** One resource as the table, the detailed diff and the event lines of an update show it. */
export function resource(random, index) {
  const [type, field] = random.pick(TYPES);
  const { sign, paint, verb } = random.pick(STEPS);
  const name = `${random.name()}-${index}`;
  const info = sign === '~' ? `[diff: ~${field}]` : '';
  const shortType = type.replace(/^(aws:\w+)\/\w+/, '$1');
  const mark = sign === '~' ? '~' : ' ';
  return {
    row: ` ${paint(sign)}   ├─ ${shortType.padEnd(42)} ${name.padEnd(28)} ${paint(`${verb}e`)}     ${info}`,
    diff: [
      `    ${sign} ${type}: (${verb}e)`,
      ...(sign === '~' ? [`        [id=market/${name}]`] : []),
      `        [urn=urn:pulumi:prod::market::${type}::${name}]`,
      `      ${mark} ${field}: {`,
      ...random.several(10, () => `          ${property(random, sign)}`),
      '        }',
    ].map(paint),
    events: [
      ` ${paint(sign)}  ${shortType} ${name} ${paint(`${verb}ing (0s)`)} ${info}`,
      ...(random.below(4) === 0 ? ['@ updating....'] : []),
      ` ${paint(sign)}  ${shortType} ${name} ${paint(`${verb}ed (${random.below(40)}s)`)} ${info}`,
    ],
  };
}

/** A preview with its table and diff, then the update, which fails at its end. */
export const pulumiRun = (resources) => [
  '##[group]Run pulumi up --yes --diff --stack prod',
  blue('Previewing update (prod):'),
  `     ${'Type'.padEnd(45)} ${'Name'.padEnd(28)} Plan       Info`,
  `     ${'pulumi:pulumi:Stack'.padEnd(45)} market-prod`,
  ...resources.map(({ row }) => row),
  '',
  ...resources.flatMap(({ diff }) => diff),
  '',
  blue('Updating (prod):'),
  ...resources.flatMap(({ events }) => events),
  ` ${yellow('~')}  kubernetes:apps/v1:Deployment storefront ${red('**updating failed**')} [diff: ~spec]`,
  ...FAILURE,
  blue('Resources:'),
  `    ${resources.length} changes`,
  '',
  `${blue('Duration:')} 6m12s`,
  '##[error]Process completed with exit code 255.',
];
