import type { Unread } from '../domain/limits.js';
import type { Report } from '../domain/report.js';
import { cleanPaste, type Line } from './clean/clean.js';
import { textOf } from './clean/line.js';
import { readClues } from './clues/clues.js';
import { readCode } from './code/read-code.js';
import { readManifests } from './code/read-manifests.js';
import { readYamlProgram } from './code/read-yaml-program.js';
import { readOutput } from './output/read-output.js';
import { redact } from './redact/redact.js';
import { tailOf } from './tail.js';

function cleanTail(raw: string, unread: Set<Unread>): Line[] {
  const { text, linesAbove } = tailOf(raw);
  if (text.length === raw.length) return cleanPaste(raw);
  unread.add('lines');
  return cleanPaste(text).map((line) => ({ text: line.text, number: line.number + linesAbove }));
}

/** Cleans, redacts and parses one message. */
export function readPaste(raw: string): Report {
  const unread = new Set<Unread>();
  const { lines, secrets } = redact(cleanTail(raw, unread));
  const text = textOf(lines);
  const source = new Set<Line>();
  const declared = [...readYamlProgram(lines, source, unread), ...readCode(lines, text, source, unread)];
  const manifests = readManifests(lines, source, unread);
  const output = readOutput(lines, source, unread);
  const report = { text, ...output, declared, manifests, secrets, clues: readClues(text, raw) };
  return unread.size > 0 ? { ...report, unread: [...unread] } : report;
}
