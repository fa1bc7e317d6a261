import type { Answer } from '../domain/answer.js';
import type { Permit, Question } from '../domain/question.js';
import { leavesOpen } from '../triage/model/need.js';
import { turnsOf } from '../triage/triage.js';
import type { Adviser, Consultation, ModelParts } from './adviser.js';
import { runnerFor, type Runner } from './background.js';
import type { Conversations } from './conversations.js';
import type { GuardedStore } from './guarded-store.js';
import { Look, type ClusterParts } from './look.js';
import type { Service } from './service.js';

interface Parts {
  conversations: Conversations;
  store: GuardedStore;
  model?: ModelParts;
  cluster?: ClusterParts;
  background?: Runner;
}

/** The turns that an answer came from, and which of the question's messages set their subject: -1 for none. */
async function turnsBehind(
  { messages, thread }: Question,
  options: Consultation['options'],
  from: Conversations,
  run: Runner,
) {
  const stored = (thread && (await from.read(thread.id))) ?? [];
  const upTo = stored.slice(0, stored.findIndex(({ source }) => source === thread?.sources.at(-1)?.id) + 1);
  if (thread && upTo.length > 0) {
    const { subject } = upTo.at(-1) ?? {};
    return { turns: upTo.map(({ turn }) => turn), opening: thread.sources.findIndex(({ id }) => id === subject) };
  }
  const { turns } = await run(turnsOf, messages, options);
  return { turns, opening: turns.findLastIndex(({ topic }) => topic) };
}

export function consulting({
  conversations,
  store,
  model,
  cluster,
  background,
}: Parts): Pick<Service, 'suggest' | 'planSuggestion' | 'modelRequest'> {
  let loading: Promise<Adviser> | undefined;

  const withAdviser =
    <T>(use: (adviser: Adviser, consultation: Consultation) => Promise<T>) =>
    async (question: Question, answer: Answer, permit?: Permit): Promise<T | undefined> => {
      if (!model || !leavesOpen(answer, conversations.pack)) return undefined;
      const { messages, thread } = question;
      const options = await conversations.optionsFor(thread?.asker, question.language);
      const run = runnerFor(messages, background);
      const { turns, opening } = await turnsBehind(question, options, conversations, run);
      const material = { turns, paste: messages[opening], followUp: answer.followUp && messages.at(-1) };
      const from = thread && { thread: thread.id, asker: thread.asker };
      loading ??= import('./adviser.js').then(({ Adviser }) => new Adviser(model, store));
      return use(await loading, { material, options, look: new Look(cluster, permit), run, from });
    };

  const planSuggestion = withAdviser((adviser, consultation) => adviser.plan(consultation));
  return {
    planSuggestion,
    suggest: async (...asked) => (await planSuggestion(...asked))?.(),
    modelRequest: withAdviser((adviser, consultation) => adviser.request(consultation)),
  };
}
