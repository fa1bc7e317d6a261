import { LIMITS } from '../domain/limits.js';

/** Whatever is read as a line of its own: after a line break, an escaped one or a fence, or as a JSON object. */
const PIECE = /\r\n?|\n|\\(?:[nr]|(?:u00|x)0[adAD])|```|\{(?![\r\n])/g;

/** Where the last pieces that the limit allows begin. */
function startOfTail(text: string): number {
  if (text.length <= LIMITS.lines) return 0;
  const latest = new Uint32Array(LIMITS.lines);
  let count = 0;
  while (PIECE.test(text)) latest[count++ % LIMITS.lines] = PIECE.lastIndex - 1;
  return count > LIMITS.lines ? (latest[count % LIMITS.lines] ?? 0) : 0;
}

function countOf(character: string, text: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}

/** All of a text or, if it has too many lines, its end, where Pulumi says what failed. */
export function tailOf(raw: string): { text: string; linesAbove: number } {
  const start = startOfTail(raw);
  return { text: raw.slice(start), linesAbove: countOf(raw.includes('\n') ? '\n' : '\r', raw.slice(0, start)) };
}
