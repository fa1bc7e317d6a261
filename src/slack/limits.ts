import type { Dependencies } from './dependencies.js';
import type { Arrival } from './job.js';
import { createOutbox } from './outbox.js';
import { renderLimit } from './reply/notices.js';

const MINUTE_MS = 60_000;

/** `busy` is the bound on what one process has open. */
export type Limit = 'person' | 'channel' | 'busy';

/** Counts a message. One that a person's own limit stops costs the channel nothing, and nor does talk cost questions. */
export async function limitPassed(
  { user, channel, isOverheard }: Arrival,
  { service, policy: { limits } }: Dependencies,
): Promise<Limit | undefined> {
  const count = (id: string) => service.count(`${isOverheard ? 'overheard' : 'asked'}/${id}`, MINUTE_MS);
  if ((await count(user)) > limits.perPerson) return 'person';
  return (await count(channel)) > limits.perChannel ? 'channel' : undefined;
}

/** A person is told once a minute, however much they send, and only if they asked. */
export async function turnAway(place: Omit<Arrival, 'message'>, limit: Limit, deps: Dependencies): Promise<void> {
  const { user, channel, destination } = place;
  deps.log.info({ channel, limit }, 'Turned a message away');
  if (place.isOverheard || (await deps.service.count(`told/${user}`, MINUTE_MS)) > 1) return;
  // Slack shows a private message in a thread only once the thread exists.
  const inChannel = destination.kind === 'thread' ? ({ kind: 'thread' } as const) : destination;
  await createOutbox({ ...place, destination: inChannel }, deps).whisper(renderLimit(limit, deps.policy.limits));
}
