import { stripVTControlCharacters } from 'node:util';
import type { Secret } from '../../domain/report.js';
import { REDACTED } from '../../domain/value.js';
import { type Line, textOf } from '../clean/line.js';
import { findAssigned } from './assignments.js';
import { findSecretData } from './secret-data.js';
import type { Span } from './span.js';
import { findPrivateKeys, findTokens } from './tokens.js';

/** Replaces each credential in cleaned lines, and tells its kind and line. Every line keeps its place. */
export function redact(lines: Line[]): { lines: Line[]; secrets: Secret[] } {
  const text = textOf(lines);
  const spans = findSecrets(text);
  if (spans.length === 0) return { lines, secrets: [] };
  const redacted = replaceSpans(text, spans).split('\n');
  return {
    lines: lines.map(({ number }, index) => ({ text: redacted[index] ?? '', number })),
    secrets: locate(spans, lines),
  };
}

/** Replaces each credential in text that was not cleaned, such as a log message. */
export function redactText(text: string): string {
  const plain = stripVTControlCharacters(text);
  return replaceSpans(plain, findSecrets(plain));
}

/** In order and apart. Where two overlap, the first to start names the kind, and then the first finder. */
function findSecrets(text: string): Span[] {
  const found = [findPrivateKeys, findTokens, findSecretData, findAssigned].flatMap((find) => find(text));
  const spans: Span[] = [];
  for (const span of found.sort((a, b) => a.start - b.start)) {
    const last = spans.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else spans.push(span);
    const current = spans.at(-1) ?? span;
    current.end = wrappedEnd(text, current);
  }
  return spans;
}

const WRAPPED_REST = /\n[ \t]{0,12}([\w+/~.-]+={0,2})(?![\w+/~.:=(-])/y;

/** A secret that ends its line goes on in the next, if that begins with something that is no word or key. */
function wrappedEnd(text: string, span: Span): number {
  let { end } = span;
  for (;;) {
    WRAPPED_REST.lastIndex = end;
    const rest = WRAPPED_REST.exec(text)?.[1];
    if (!rest || !/[A-Za-z]\d|\d[A-Za-z]|[a-z][A-Z]{2}|[a-z][A-Z][a-z]?[A-Z]/.test(rest) || /^\d{4}-/.test(rest))
      return end;
    end = WRAPPED_REST.lastIndex;
  }
}

function replaceSpans(text: string, spans: Span[]): string {
  let result = '';
  let from = 0;
  for (const { start, end } of spans) {
    result += text.slice(from, start) + REDACTED + text.slice(start, end).replace(/[^\n]+/g, '');
    from = end;
  }
  return result + text.slice(from);
}

/** Of one kind. After that many warnings, one more tells the reader nothing. */
const MAX_LOCATED = 100;

function locate(spans: Span[], lines: Line[]): Secret[] {
  const secrets = new Map<string, Secret>();
  const counts = new Map<string, number>();
  let index = -1;
  let lineEnd = 0;
  for (const { start, kind } of spans) {
    while (lineEnd <= start) lineEnd += (lines[++index]?.text.length ?? 0) + 1;
    const line = lines[index]?.number ?? 1;
    const count = counts.get(kind) ?? 0;
    if (count === MAX_LOCATED || secrets.has(`${line} ${kind}`)) continue;
    secrets.set(`${line} ${kind}`, { kind, line });
    counts.set(kind, count + 1);
  }
  return [...secrets.values()];
}
