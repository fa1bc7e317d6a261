import type { Answer } from './domain/answer.js';
import type { Language } from './domain/language.js';
import { bundledPack } from './knowledge/load/bundled.js';
import { triage as triageWith } from './triage/triage.js';

export type {
  Answer,
  Confidence,
  Finding,
  Fix,
  FollowUp,
  Proof,
  Prose,
  Risk,
  Snippet,
  Suggestion,
  Verdict,
} from './domain/answer.js';
export type { ClusterRead } from './domain/cluster.js';
export type { Language } from './domain/language.js';

export interface TriageOptions {
  /** The language of the snippets. Without it, the messages decide. */
  language?: Language;
}

/** Answers one paste, or the last of a conversation's messages. */
export function triage(messages: string | readonly string[], { language }: TriageOptions = {}): Answer {
  return triageWith([messages].flat(), { pack: bundledPack(), language });
}
