import type { Answer } from '../domain/answer.js';
import type { Question } from '../domain/question.js';
import type { ThreadState } from '../service/service.js';
import { permitFor } from './cluster-access.js';
import type { Dependencies } from './dependencies.js';
import { isDirect } from './ids.js';
import type { Job } from './job.js';
import { failure } from './log.js';
import { createOutbox } from './outbox.js';
import { withConversation, type Conversation } from './read/conversation.js';
import { NOTHING_NEW, renderCredentials, renderNothingToRead } from './reply/notices.js';
import { sendAnswer } from './send.js';
import { addSuggestion } from './suggestions.js';

/** What follows a reply, and must not hold up the thread's next one. */
export type Sequel = (() => Promise<void>) | undefined;

/** A message that is meant for the bot. */
export async function answerQuestion(job: Job, deps: Dependencies): Promise<Sequel> {
  const state = await stateFor(job, deps);
  return withConversation(job, state, deps, async (read) => {
    if (read.sources.length === 0) {
      const isUnderWay = state && !isDirect(job.thread) && read.gaps.every(({ kind }) => kind === 'thread');
      await createOutbox(job, deps).reply(isUnderWay ? NOTHING_NEW : renderNothingToRead(read.gaps));
      return undefined;
    }
    const question = questionOf(job, read);
    const answer = await deps.service.answer(question, permitFor(job, deps));
    await deliver(job, { answer, read, speaks: answer.followUp?.kind !== 'thanks' }, deps);
    return () => addSuggestion(job, question, answer, { ...deps, ticket: undefined });
  });
}

/** An earlier process may have kept the facts without sending the reply. Asked with them again, the service repeats it. */
export async function stateFor({ thread }: Job, deps: Dependencies): Promise<ThreadState | undefined> {
  const state = await deps.service.thread(thread);
  return state && deps.ticket?.isRepeat ? { ...state, known: [] } : state;
}

export function questionOf({ thread, user }: Job, { sources }: Conversation): Question {
  return {
    messages: sources.map(({ text }) => text),
    thread: { id: thread, asker: user, sources: sources.map(({ id, author }) => ({ id, author })) },
  };
}

/** The asker hears of a credential whether or not there is a reply. */
export async function deliver(
  job: Job,
  { answer, read, speaks }: { answer: Answer; read: Conversation; speaks: boolean },
  deps: Dependencies,
): Promise<void> {
  const { sources, gaps } = read;
  const last = sources.at(-1);
  try {
    if (speaks && last) await sendAnswer(job, { answer, source: last.id, gaps }, deps);
  } finally {
    // After the reply, because Slack shows a private message in a thread only once the thread exists.
    if (answer.secrets.length > 0 && !deps.ticket?.isLost) {
      await createOutbox(job, deps)
        .whisper(renderCredentials(answer.secrets, sources, job))
        .catch((error: unknown) => {
          deps.log.error({ channel: job.channel, ...failure(error) }, 'Could not warn the asker of a credential');
        });
    }
  }
}
