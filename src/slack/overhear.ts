import type { ThreadState } from '../service/service.js';
import { permitFor } from './cluster-access.js';
import type { Dependencies } from './dependencies.js';
import { claims } from './ids.js';
import type { Job } from './job.js';
import { limitPassed } from './limits.js';
import { deliver, questionOf, stateFor } from './questions.js';
import { withConversation } from './read/conversation.js';

/** A message in a watched channel that does not mention the bot. */
export async function overhear(job: Job, deps: Dependencies): Promise<undefined> {
  const state = await stateFor(job, deps);
  if (!state) await volunteer(job, deps);
  else if (state.asker === job.user) await hearFollowUp(job, state, deps);
}

/** It is claimed only if it is answered, so that a mention which is edited in later still counts. */
async function maySpeak(job: Job, deps: Dependencies): Promise<boolean> {
  if (await limitPassed(job, deps)) return false;
  return (await deps.service.claim(claims.answered(job))) || deps.ticket?.isRepeat === true;
}

async function volunteer(job: Job, deps: Dependencies): Promise<void> {
  const { service } = deps;
  const attended = claims.attended(job.thread);
  if (job.overheard?.repliesToAnother) await service.claim(attended);
  if (await service.isClaimed(attended)) return;
  await withConversation(job, undefined, deps, async (read) => {
    const answer = read.sources.length > 0 && (await service.answerIfSure(questionOf(job, read), permitFor(job, deps)));
    if (!answer) return;
    const speaks = (await service.claim(attended)) && (await maySpeak(job, deps));
    await deliver(job, { answer, read, speaks }, deps);
  });
}

async function hearFollowUp(job: Job, state: ThreadState, deps: Dependencies): Promise<void> {
  const { service } = deps;
  const ended = await Promise.all(
    [claims.dismissed, claims.handedOver].map((key) => service.isClaimed(key(job.thread))),
  );
  if (ended.includes(true) || job.overheard?.addressesAnother) return;
  await withConversation(job, state, deps, async (read) => {
    if (read.sources.length === 0) return;
    const answer = await service.answer(questionOf(job, read), permitFor(job, deps));
    const kind = answer.followUp?.kind;
    const speaks = kind !== 'thanks' && kind !== 'unclear' && (await maySpeak(job, deps));
    await deliver(job, { answer, read, speaks }, deps);
  });
}
