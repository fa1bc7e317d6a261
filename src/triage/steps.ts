import type { Prose } from '../domain/answer.js';
import type { Facts } from '../domain/facts.js';
import { LANGUAGE_NAMES, type Language } from '../domain/language.js';
import { placeholder } from '../domain/value.js';
import { emit, stringLiteral } from '../fixes/code/emit.js';
import { renderCommand } from '../fixes/command.js';
import type { Step } from '../knowledge/pack.js';
import { fill, onlySlot, placeholderName, say } from '../knowledge/template.js';
import { editsOf, expand, placementOf } from './edits.js';
import type { Draft } from './proof.js';

type WrittenStep = { snippet: Draft; placeholders?: Record<string, Prose> } | { cannot: Prose };

const joined = (...sentences: (Prose | undefined)[]): Prose | undefined =>
  sentences.filter(Boolean).join(' ') || undefined;

export function writeCommands(commands: string[], facts: Facts, where?: Prose): Draft {
  const shell = (facts['paste.shell'] ?? 'posix') === 'posix' ? 'posix' : 'powershell';
  // A pasted name that starts with a dash would be read as a flag. Lists are ours, and may hold real flags.
  const words = (word: string): string[] => {
    const slot = onlySlot(word) ?? '';
    const value = facts[slot];
    return typeof value === 'string' && value.startsWith('-')
      ? [placeholder(placeholderName(slot))]
      : expand(word, facts);
  };
  const code = commands.map((command) => renderCommand(command, words, shell)).join('\n');
  return {
    language: 'shell',
    placement: shell,
    code,
    where: joined(where, shell === 'powershell' ? 'In PowerShell.' : undefined),
  };
}

export function writeStep(step: Step, facts: Facts, language: Language): WrittenStep {
  const where = say(step.where, facts);
  if (step.run) return { snippet: writeCommands(step.run, facts, where) };
  if (step.file) {
    const { format, text } = step.file;
    const code = fill(text.trimEnd(), facts, (value) => (format === 'text' ? value : JSON.stringify(value)));
    return { snippet: { language: format, placement: 'file', code, where } };
  }
  if (step.code) {
    const template = step.code[language];
    if (!template) return { cannot: `I have no ${LANGUAGE_NAMES[language]} code for this.` };
    const code = fill(template.trimEnd(), facts, (value) => stringLiteral(value, language));
    return { snippet: { language, placement: 'program', code, where } };
  }
  const target = placementOf(step, facts);
  const emitted = emit(editsOf(step, facts), target, language);
  if ('cannot' in emitted) return emitted;
  // That a form compiles against one provider's SDK says nothing of another's.
  const provider = /^(?:pulumi:providers:)?([^:]+)/.exec(target.type ?? '')?.[1] ?? 'kubernetes';
  const placement =
    provider === 'kubernetes' || emitted.form === 'options-only' ? emitted.form : `${emitted.form}:${provider}`;
  return {
    snippet: { language, placement, code: emitted.code, where: joined(where, emitted.where) },
    placeholders: emitted.placeholders,
  };
}
