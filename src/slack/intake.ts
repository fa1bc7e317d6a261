import type { Ticket } from '../service/ticket.js';
import type { Dependencies } from './dependencies.js';
import { jobId } from './ids.js';
import type { Arrival } from './job.js';
import { turnAway } from './limits.js';
import type { Delivery } from './receiver.js';
import { jobOf } from './record.js';

/** Records a message, then acknowledges it. Undefined where there is no more to do for it. */
export async function takeIn(arrival: Arrival, delivery: Delivery, deps: Dependencies): Promise<Ticket | undefined> {
  const job = jobOf(arrival, deps);
  const { isRepeat, decline } = delivery;
  const entry = { id: jobId(job), thread: job.thread, message: job.ts ?? '', asker: job.user, record: job };
  const ticket = await deps.service.ledger.open(entry, { isRepeat, willComeAgain: Boolean(decline) });
  if (ticket === 'unsure') decline?.();
  // Without a record, Slack's own resend is the only other copy. So such an event is acknowledged after its reply.
  else if (ticket === 'duplicate' || ticket.isRecorded || !decline) await delivery.ack();
  return typeof ticket === 'string' ? undefined : ticket;
}

/** For a message that comes while the process has too much open. */
export async function shed(arrival: Arrival, delivery: Delivery, deps: Dependencies): Promise<void> {
  if (delivery.decline) {
    deps.log.warn({ channel: arrival.channel, limit: 'busy' }, 'Left an event for Slack to send again');
    delivery.decline();
    return;
  }
  await delivery.ack();
  await turnAway(arrival, 'busy', deps);
}
