import { Queues } from '../service/queues.js';
import { handleClick, type Click } from './clicks.js';
import type { Subcommand } from './commands.js';
import type { Dependencies } from './dependencies.js';
import { pasteForm } from './form.js';
import type { Job, Place } from './job.js';
import { failure } from './log.js';
import { createOutbox } from './outbox.js';
import { answerQuestion, overhear } from './questions.js';
import { FAILED, FORM_FAILED, NOT_DONE } from './reply/notices.js';
import type { Message } from './reply/rich-text.js';

export interface Worker {
  answer(job: Job): Promise<void>;
  /** Nobody asked, so a failure is only logged. */
  overhear(job: Job): Promise<void>;
  click(click: Click): Promise<void>;
  run(subcommand: Subcommand, place: Place): Promise<void>;
  openForm(place: Place, triggerId: string): Promise<unknown>;
  forgetMessage(thread: string, ts: string): Promise<void>;
}

export function createWorker(deps: Dependencies): Worker {
  const { service, clients, log } = deps;
  // In the order of arrival, so that a quick second message builds on the first.
  const queues = new Queues();

  /** Slack does not resend what Bolt has acknowledged, so a failure would otherwise be silence. */
  async function orApologise<T>(place: Place, apology: Message, work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await queues.run(place.thread, work);
    } catch (error) {
      log.error({ channel: place.channel, ...failure(error) }, 'Could not answer');
      const outbox = createOutbox(clients.writer, place);
      await (apology === FAILED ? outbox.reply(apology).catch(() => outbox.whisper(apology)) : outbox.whisper(apology));
      return undefined;
    }
  }

  return {
    async answer(job) {
      const sequel = await orApologise(job, FAILED, () => answerQuestion(job, deps));
      await sequel?.();
    },
    overhear: (job) => queues.run(job.thread, () => overhear(job, deps)),
    click: (click) => orApologise(click, NOT_DONE, () => handleClick(click, deps)),
    run: (subcommand, place) =>
      orApologise(place, NOT_DONE, async () =>
        createOutbox(clients.writer, place).whisper(await subcommand(place, deps)),
      ),
    // A trigger lasts three seconds: too short for the writer's retries and waits.
    openForm: (place, triggerId) =>
      orApologise(place, FORM_FAILED, () =>
        clients.reader.views.open({ trigger_id: triggerId, view: pasteForm(place) }),
      ),
    forgetMessage: (thread, ts) => queues.run(thread, () => service.forgetMessage(thread, ts)),
  };
}
