import type { Prose } from './answer.js';

interface Span {
  text: string;
  code: boolean;
}

/** Splits prose at its backticks, so that each renderer can escape code and words in its own way. */
export function spans(prose: Prose): Span[] {
  return prose
    .split('`')
    .map((text, index) => ({ text, code: index % 2 === 1 }))
    .filter((span) => span.text !== '');
}

/** Pasted text made fit to stand inside prose: one line, no backticks, and no longer than `limit`. */
export function inline(text: string, limit = 200): string {
  const flat = text.replaceAll('`', "'").replace(/\s+/g, ' ').trim();
  return flat.length > limit ? `${flat.slice(0, limit - 1)}…` : flat;
}

export const quoted = (text: string, limit?: number): Prose => `\`${inline(text, limit)}\``;
