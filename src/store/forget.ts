// Jobs are deleted before turns: that waits for an answer which is being kept, and stops any later one.
import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { JOB_DAYS, MODEL_REPLY_DAYS, type Retention } from './store.js';
import { daysAgo, type Database } from './tables.js';

export function forgetMessage(db: Database, thread: string, message: string): Promise<void> {
  const prefix = `${message}/`;
  const isOfMessage = sql<boolean>`substr(source || '/', 1, length(${prefix})) = ${prefix}`;
  return db.transaction().execute(async (tx) => {
    await tx.deleteFrom('jobs').where('thread', '=', thread).where('message', '=', message).execute();
    for (const table of ['turns', 'questions'] as const)
      await tx.deleteFrom(table).where('thread', '=', thread).where(isOfMessage).execute();
    await tx.deleteFrom('model_replies').where('thread', '=', thread).execute();
  });
}

/** Their counts stay, under no name. */
export function forgetUser(db: Database, person: string): Promise<void> {
  return db.transaction().execute(async (tx) => {
    for (const table of ['model_replies', 'jobs'] as const)
      await tx.deleteFrom(table).where('asker', '=', person).execute();
    await tx.deleteFrom('turns').where('author', '=', person).execute();
    await tx.deleteFrom('languages').where('person', '=', person).execute();
    await tx.updateTable('turns').set({ asker: null }).where('asker', '=', person).execute();
    await tx.updateTable('questions').set({ author: null, line: null }).where('author', '=', person).execute();
    await tx.updateTable('outcomes').set({ person: randomUUID() }).where('person', '=', person).execute();
    await tx.updateTable('switches').set({ person: null }).where('person', '=', person).execute();
  });
}

export async function purge(db: Database, { threadDays, statisticsDays }: Retention): Promise<void> {
  for (const table of ['turns', 'claims'] as const)
    await db.deleteFrom(table).where('at', '<', daysAgo(threadDays)).execute();
  for (const table of ['questions', 'outcomes'] as const)
    await db.deleteFrom(table).where('at', '<', daysAgo(statisticsDays)).execute();
  await db.deleteFrom('model_replies').where('at', '<', daysAgo(MODEL_REPLY_DAYS)).execute();
  await db.deleteFrom('jobs').where('at', '<', daysAgo(JOB_DAYS)).execute();
  await db.deleteFrom('counts').where('until', '<', Date.now()).execute();
}
