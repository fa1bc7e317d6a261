import { sql } from 'kysely';
import { claim } from './keys.js';
import { JOB_DAYS, type Jobs, type Retention } from './store.js';
import { daysAgo, type Database } from './tables.js';

const NEXT_BEAT = sql<number>`beat + 1`;

/** False if it is gone. Otherwise nobody can delete it before this transaction ends. */
export async function lockJob(tx: Database, id: string): Promise<boolean> {
  const { numUpdatedRows } = await tx
    .updateTable('jobs')
    .set({ beat: NEXT_BEAT })
    .where('id', '=', id)
    .executeTakeFirst();
  return numUpdatedRows === 1n;
}

export function sqlJobs(ready: () => Promise<Database>, { threadDays }: Retention): Jobs {
  const atomically = async <T>(work: (tx: Database) => Promise<T>) => (await ready()).transaction().execute(work);
  return {
    open: (entry, owner) =>
      atomically(async (tx) => {
        if (!(await claim(tx, entry.id, daysAgo(threadDays)))) return false;
        const row = { ...entry, record: JSON.stringify(entry.record), owner, beat: 0, attempts: 1, at: Date.now() };
        await tx.insertInto('jobs').values(row).execute();
        return true;
      }),

    async renew(ids, owner) {
      const renewed = await (
        await ready()
      )
        .updateTable('jobs')
        .set({ beat: NEXT_BEAT })
        .where('owner', '=', owner)
        .where('id', 'in', ids)
        .returning('id')
        .execute();
      return renewed.map(({ id }) => id);
    },

    pulses: async () =>
      (await ready())
        .selectFrom('jobs')
        .select(['id', 'beat'])
        .where('at', '>=', daysAgo(JOB_DAYS))
        .orderBy('at')
        .execute(),

    async takeOver({ id, beat }, owner) {
      const row = await (
        await ready()
      )
        .updateTable('jobs')
        .set({ owner, beat: NEXT_BEAT, attempts: sql`attempts + 1` })
        .where('id', '=', id)
        .where('beat', '=', beat)
        .returning(['id', 'thread', 'message', 'asker', 'record', 'attempts'])
        .executeTakeFirst();
      return row && { ...row, record: JSON.parse(row.record) as unknown };
    },

    close: (id) =>
      atomically(async (tx) => {
        await claim(tx, id, daysAgo(threadDays));
        await tx.deleteFrom('jobs').where('id', '=', id).execute();
      }),
  };
}
