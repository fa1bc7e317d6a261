import type { Answer } from '../domain/answer.js';
import type { Question } from '../domain/question.js';
import { permitFor } from './cluster-access.js';
import type { Dependencies } from './dependencies.js';
import { claims, isDirect } from './ids.js';
import type { Place } from './job.js';
import { failure } from './log.js';
import { createOutbox } from './outbox.js';
import type { Policy } from './policy.js';
import { renderSuggestion } from './reply/suggestion.js';

/** What may go to the model from one place. */
export type ModelUse = 'nothing' | 'error' | 'error-and-cluster';

export function modelUseIn({ channel, thread, origin }: Place, { model, channels }: Policy): ModelUse {
  if (!model) return 'nothing';
  if (isDirect(thread) || channel.startsWith('D') || ['im', 'mpim'].includes(origin?.channelType ?? ''))
    return model.directMessages ? 'error' : 'nothing';
  const chosen = channels[channel]?.llm ?? true;
  if (typeof chosen === 'boolean') return chosen ? 'error' : 'nothing';
  return chosen.cluster ? 'error-and-cluster' : 'error';
}

/** Follows an answer that has been sent. Nobody was promised it, so a failure is only logged. */
export async function addSuggestion(
  place: Place,
  question: Question,
  answer: Answer,
  deps: Dependencies,
): Promise<void> {
  const { service, policy, log } = deps;
  const { user, channel, thread } = place;
  const use = modelUseIn(place, policy);
  if (use === 'nothing') return;
  try {
    const permit = use === 'error-and-cluster' ? permitFor(place, deps) : undefined;
    const suggestion = await service.suggest(question, answer, permit);
    if (!suggestion || (await service.isClaimed(claims.dismissed(thread)))) return;
    const state = { thread, source: question.thread?.sources.at(-1)?.id ?? '', asker: user };
    await createOutbox(place, deps).reply(renderSuggestion(suggestion, state));
    log.info({ channel, kind: suggestion.kind, withheld: Boolean(suggestion.withheld) }, "Added a model's suggestion");
  } catch (error) {
    log.error({ channel, ...failure(error) }, "Could not add a model's suggestion");
  }
}
