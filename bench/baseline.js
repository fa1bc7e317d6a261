import { pack } from './product.js';

/** Node 20 has no inline flags, so `(?i)` and `(?i:…)` become the flag of the whole expression. */
const native = (source) =>
  new RegExp(
    source
      .replace(/\(\?i\)/g, '')
      .replace(/\(\?i:/g, '(?:')
      .replace(/\(\?P<\w+>/g, '('),
    source.includes('(?i') ? 'i' : '',
  );

const sources = pack.patterns.flatMap(({ match }) =>
  match.flatMap(({ text, words, paste }) => [text, words, paste].flatMap((expression) => expression?.source ?? [])),
);

/** Only those that decide a match, each once: the expressions of exceptions, clues and questions would slow it. */
export const expressions = [...new Set(sources)].map(native);

/** The simplest way to triage: try every expression on the raw text. */
export const searchRaw = (text) => expressions.filter((expression) => expression.test(text));
