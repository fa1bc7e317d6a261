import type { Clues } from '../../domain/report.js';
import { readLanguage } from './language.js';
import { readCi, readShell, readWrapper } from './setting.js';
import { readTool } from './tool.js';
import { readVersions } from './versions.js';

const RUN_HEADER =
  /(?:^|[\s:])(Previewing (?:update|refresh|destroy|import|changes)|Updating|Refreshing|Destroying|Importing)(?: \(([\w./-]{1,200})\)| (?:of )?stack '([\w./-]{1,200})')/g;
const RUN_COMMAND = /\bpulumi (preview|pre|up|update|refresh|destroy|down|import)\b(?![`'"])/g;
const RUN_SUMMARY = /error: (?:([Pp]review)|(update)) failed/g;
const RUNS: [RegExp, Clues['run']][] = [
  [/^pre/i, 'preview'],
  [/^up/i, 'update'],
  [/^refresh/i, 'refresh'],
  [/^d/i, 'destroy'],
  [/^import/i, 'import'],
];
const URN = /urn:pulumi:([\w.-]{1,100})::([\w.-]{1,100})::/;
const CONSOLE_URL = /app\.pulumi\.com\/[\w.-]{1,100}\/([\w.-]{1,100})\/([\w.-]{1,100})\/(?:updates|previews)\//;
const REFRESH_FLAG =
  /\b(?:up|update|preview|pre|destroy)(?: [\w=./-]{1,80}){0,8} (?:-[yf]?r[yf]?|--refresh(?:=true)?)(?![\w=-])|\brefresh: (?:always|true)\b/;

/** `text` is the cleaned and redacted paste; `raw` is only searched for the marks that cleaning removes. */
export function readClues(text: string, raw: string): Clues {
  const clues: Omit<Clues, 'versions'> = {
    language: readLanguage(text),
    ...readRun(text),
    refreshes: REFRESH_FLAG.test(text) || undefined,
    tool: readTool(text, raw),
    shell: readShell(text),
    ci: readCi(raw),
    wrapper: readWrapper(text, raw),
  };
  const known = Object.entries<unknown>(clues).filter(([, value]) => value !== undefined);
  return { ...Object.fromEntries(known), versions: readVersions(text) };
}

function lastMatch(pattern: RegExp, text: string): RegExpExecArray | undefined {
  let last;
  for (const match of text.matchAll(pattern)) last = match;
  return last;
}

function readRun(text: string): Pick<Clues, 'run' | 'stack' | 'project'> {
  const header = lastMatch(RUN_HEADER, text);
  const summary = lastMatch(RUN_SUMMARY, text);
  const verb = header?.[1] ?? summary?.[1] ?? lastMatch(RUN_COMMAND, text)?.[1] ?? summary?.[2] ?? '';
  // A stack is named `stack`, `org/stack` or `org/project/stack`.
  const names = (header?.[2] ?? header?.[3])?.split('/') ?? [];
  const urn = URN.exec(text);
  const url = CONSOLE_URL.exec(text);
  return {
    run: RUNS.find(([pattern]) => pattern.test(verb))?.[1],
    stack: names.at(-1) ?? urn?.[1] ?? url?.[2],
    project: (names.length === 3 ? names[1] : undefined) ?? urn?.[2] ?? url?.[1],
  };
}
