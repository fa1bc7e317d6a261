import type { Answer } from '../domain/answer.js';
import type { Question } from '../domain/question.js';
import type { ThreadState } from '../service/service.js';
import { permitFor } from './cluster-access.js';
import type { Dependencies } from './dependencies.js';
import { claims, isDirect, isPrivate } from './ids.js';
import type { Job } from './job.js';
import { failure } from './log.js';
import { createOutbox } from './outbox.js';
import { readConversation, type Conversation } from './read/conversation.js';
import { opensWithMention } from './read/mention.js';
import { NOTHING_NEW, renderCredentials, renderNothingToRead } from './reply/notices.js';
import { sendAnswer } from './send.js';
import { addSuggestion } from './suggestions.js';

/** What follows a reply, and must not hold up the thread's next one. */
export type Sequel = (() => Promise<void>) | undefined;

/** A message that is meant for the bot. */
export async function answerQuestion(job: Job, deps: Dependencies): Promise<Sequel> {
  const { service, clients } = deps;
  if (!isPrivate(job.thread) && !(await service.claim(claims.answered(job)))) return;
  const state = await service.thread(job.thread);
  const read = await readConversation(job, state, deps);
  if (read.sources.length === 0) {
    const isUnderWay = state && !isDirect(job.thread) && read.gaps.every(({ kind }) => kind === 'thread');
    await createOutbox(clients.writer, job).reply(isUnderWay ? NOTHING_NEW : renderNothingToRead(read.gaps));
    return;
  }
  const question = questionOf(job, read);
  const answer = await service.answer(question, permitFor(job, deps));
  await deliver(job, { answer, read, speaks: answer.followUp?.kind !== 'thanks' }, deps);
  return () => addSuggestion(job, question, answer, deps);
}

/**
 * A message in a watched channel that does not mention the bot. It is claimed only if it is answered, so that a mention
 * which is edited in later still counts.
 */
export async function overhear(job: Job, deps: Dependencies): Promise<void> {
  const state = await deps.service.thread(job.thread);
  if (!state) await volunteer(job, deps);
  else if (state.asker === job.user) await hearFollowUp(job, state, deps);
}

async function volunteer(job: Job, deps: Dependencies): Promise<void> {
  const { service } = deps;
  const attended = claims.attended(job.thread);
  const { ts, thread_ts = ts, parent_user_id } = job.message;
  if (thread_ts !== ts && parent_user_id !== job.user) await service.claim(attended);
  if (await service.isClaimed(attended)) return;
  const read = await readConversation(job, undefined, deps);
  const answer = read.sources.length > 0 && (await service.answerIfSure(questionOf(job, read), permitFor(job, deps)));
  if (!answer) return;
  const speaks = (await service.claim(attended)) && (await service.claim(claims.answered(job)));
  await deliver(job, { answer, read, speaks }, deps);
}

async function hearFollowUp(job: Job, state: ThreadState, deps: Dependencies): Promise<void> {
  const { service } = deps;
  const ended = await Promise.all(
    [claims.dismissed, claims.handedOver].map((key) => service.isClaimed(key(job.thread))),
  );
  if (ended.includes(true) || opensWithMention(job.message)) return;
  const read = await readConversation(job, state, deps);
  if (read.sources.length === 0) return;
  const answer = await service.answer(questionOf(job, read), permitFor(job, deps));
  const kind = answer.followUp?.kind;
  const speaks = kind !== 'thanks' && kind !== 'unclear' && (await service.claim(claims.answered(job)));
  await deliver(job, { answer, read, speaks }, deps);
}

function questionOf({ thread, user }: Job, { sources }: Conversation): Question {
  return {
    messages: sources.map(({ text }) => text),
    thread: { id: thread, asker: user, sources: sources.map(({ id, author }) => ({ id, author })) },
  };
}

/** The asker hears of a credential whether or not there is a reply. */
async function deliver(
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
    if (answer.secrets.length > 0) {
      await createOutbox(deps.clients.writer, job)
        .whisper(renderCredentials(answer.secrets, sources, job))
        .catch((error: unknown) => {
          deps.log.error({ channel: job.channel, ...failure(error) }, 'Could not warn the asker of a credential');
        });
    }
  }
}
