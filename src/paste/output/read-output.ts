import { LIMITS, type Unread } from '../../domain/limits.js';
import type { Report } from '../../domain/report.js';
import type { Line } from '../clean/clean.js';
import { jsonStretches } from './json-objects.js';
import { merge } from './merge.js';
import { PULUMI_KEY, readJson } from './read-json.js';
import { TextReader } from './read-text.js';

type Entries = Pick<Report, 'diagnostics' | 'changes'>;

/** Of too many, the first, which may be the root cause, and the last, which ended the run. */
function ends<T>(entries: T[]): T[] {
  const half = LIMITS.entries / 2;
  return entries.length > LIMITS.entries ? [...entries.slice(0, half), ...entries.slice(-half)] : entries;
}

function withinLimit({ diagnostics, changes }: Entries, unread: Set<Unread>): Entries {
  if (Math.max(diagnostics.length, changes.length) <= LIMITS.entries) return { diagnostics, changes };
  const errors = ends(diagnostics.filter(({ severity }) => severity === 'error'));
  const kept = new Set([...errors, ...ends(diagnostics.filter(({ severity }) => severity !== 'error'))]);
  if (kept.size < diagnostics.length || changes.length > LIMITS.entries) unread.add('entries');
  return { diagnostics: diagnostics.filter((diagnostic) => kept.has(diagnostic)), changes: ends(changes) };
}

/** Reads all of a paste but its `source` lines, which are program code and manifests. */
export function readOutput(lines: Line[], source: Set<Line>, unread: Set<Unread>): Entries & Pick<Report, 'words'> {
  const reader = new TextReader();
  const stretches = new Map(jsonStretches(lines, PULUMI_KEY).map((stretch) => [stretch[0], stretch]));
  let resumeAt = 0;
  lines.forEach((line, index) => {
    const stretch = stretches.get(line);
    if (stretch) {
      const { steps, messages } = readJson(stretch, reader.currentRun);
      for (const step of steps) reader.seen.steps.push(step);
      for (const message of messages) reader.seen.messages.push(message);
      // Another tool's JSON log can have the same keys.
      const isPulumis = steps.length > 0 || messages.length > 0;
      if (isPulumis) resumeAt = index + stretch.length;
    }
    if (index < resumeAt) return;
    if (source.has(line)) reader.takeSource(line);
    else reader.take(line);
  });
  return { ...withinLimit(merge(reader.seen), unread), words: reader.seen.words.join('\n') };
}
