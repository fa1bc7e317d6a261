import { joined, known, type Facts, type KnownFacts } from '../domain/facts.js';
import { parseUrn } from '../domain/urn.js';
import { isMasked } from '../domain/value.js';
import { attemptFacts } from './attempts.js';
import type { Context } from './context.js';
import { importFacts } from './import-inputs.js';
import { objectFacts } from './kubernetes-object.js';
import { parentFacts } from './parent.js';
import { resourceLabel, resourceTypeFacts } from './resource.js';

function surroundings(facts: Facts, { clues }: Context): KnownFacts {
  const urn = parseUrn(facts['resource.urn'] ?? '');
  const stack = facts['stack.name'] ?? clues.stack ?? urn?.stack;
  const provider = facts['resource.package'] ?? '';
  return {
    'stack.name': stack,
    'stack.project': clues.project ?? urn?.project,
    'stack.flag': stack && !isMasked(stack) && !stack.startsWith('-') ? ['--stack', stack] : [],
    'version.cli': clues.versions.cli,
    'version.kubernetes': clues.versions.kubernetes,
    'version.provider': Object.hasOwn(clues.versions, provider) ? clues.versions[provider] : undefined,
    'program.language': clues.language,
    'paste.tool': clues.tool,
    'paste.shell': clues.shell,
    'paste.ci': clues.ci,
    'paste.wrapper': clues.wrapper,
  };
}

/** In order: each step may use what the ones before it found. */
const STEPS: ((facts: Facts, context: Context) => KnownFacts)[] = [
  (facts) => resourceTypeFacts(facts['resource.type']),
  objectFacts,
  parentFacts,
  surroundings,
  (_, context) => attemptFacts(context.declared),
  importFacts,
  (facts) => ({ 'resource.label': resourceLabel(facts) }),
];

/** Adds what follows from a subject's own facts and from the rest of the conversation. */
export function completeFacts(observed: Facts, context: Context): Facts {
  const facts = joined(observed);
  for (const step of STEPS) Object.assign(facts, known(step(facts, context)));
  return facts;
}
