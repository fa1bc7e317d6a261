import { readdirSync, readFileSync } from 'node:fs';
import type { Evidence, Pack } from '../pack.js';

const COMPILED = new URL('../../../proof/compiled/', import.meta.url);
const RECORDINGS = new URL('../../../lab/recordings/', import.meta.url);

/** One file a language, by pattern and then by variant. The hash is of the snippets that were checked. */
export type Compiled = Record<string, Record<string, { check: 'syntax' | 'compiled'; hash: string }>>;

/** One scenario in one language: what real Pulumi printed, and the snippets that then cured it. */
interface Recording {
  scenario: string;
  about: string;
  language: string;
  versions: Extract<Evidence, { check: 'proven' }>['versions'];
  answers: { messages: string[]; pattern: string; fix?: string; snippets: { variant: string; code: string }[] }[];
}

function readAll<T>(folder: URL): T[] {
  const files = readdirSync(folder).filter((name) => name.endsWith('.json'));
  return files.sort().map((name) => JSON.parse(readFileSync(new URL(name, folder), 'utf8')) as T);
}

export const readRecordings = (): Recording[] => readAll(RECORDINGS);

/** Gives the bundled patterns the results of the snippet checks and of the lab. Tests hold both against today's snippets. */
export function withEvidence(pack: Pack): Pack {
  const compiled = readAll<Compiled>(COMPILED);
  const proven = readRecordings().flatMap(({ versions, answers }) =>
    answers.map((answer) => ({ versions, ...answer })),
  );
  const evidenceOf = (id: string): [string, Evidence][] => [
    ...compiled.flatMap((file) =>
      Object.entries(file[id] ?? {}).map(([variant, { check }]): [string, Evidence] => [variant, { check }]),
    ),
    ...proven
      .filter(({ pattern }) => pattern === id)
      .flatMap(({ snippets, versions }) =>
        snippets.map(({ variant }): [string, Evidence] => [variant, { check: 'proven', versions }]),
      ),
  ];
  return {
    ...pack,
    patterns: pack.patterns.map((pattern) => ({ ...pattern, evidence: Object.fromEntries(evidenceOf(pattern.id)) })),
  };
}
