import type { Dependencies } from './dependencies.js';
import type { Place } from './job.js';
import { createOutbox } from './outbox.js';
import { renderLimit } from './reply/notices.js';

const MINUTE_MS = 60_000;

/** `busy` is the bound on what one process has open. */
export type Limit = 'person' | 'channel' | 'busy';

/** Counts a question. One that a person's own limit stops costs the channel nothing. */
export async function limitPassed(
  { user, channel }: Place,
  { service, policy }: Dependencies,
): Promise<Limit | undefined> {
  if ((await service.count(`person/${user}`, MINUTE_MS)) > policy.limits.perPerson) return 'person';
  return (await service.count(`channel/${channel}`, MINUTE_MS)) > policy.limits.perChannel ? 'channel' : undefined;
}

/** A person is told once a minute, however much they send. */
export async function turnAway(place: Place, limit: Limit, deps: Dependencies): Promise<void> {
  const { user, channel, destination } = place;
  deps.log.info({ channel, limit }, 'Turned a question away');
  if ((await deps.service.count(`told/${user}`, MINUTE_MS)) > 1) return;
  // Slack shows a private message in a thread only once the thread exists.
  const inChannel = destination.kind === 'thread' ? ({ kind: 'thread' } as const) : destination;
  await createOutbox({ ...place, destination: inChannel }, deps).whisper(renderLimit(limit, deps.policy.limits));
}
