import type { ModelReply } from '../domain/model.js';
import { MODEL_REPLY_DAYS, type Provenance } from './store.js';
import { daysAgo, type Database } from './tables.js';

export async function readModelReply(db: Database, digest: string): Promise<ModelReply | undefined> {
  const row = await db
    .selectFrom('model_replies')
    .select('reply')
    .where('digest', '=', digest)
    .where('at', '>=', daysAgo(MODEL_REPLY_DAYS))
    .executeTakeFirst();
  return row && (JSON.parse(row.reply) as ModelReply);
}

export async function writeModelReply(
  db: Database,
  digest: string,
  reply: ModelReply,
  from: Provenance,
): Promise<void> {
  const row = { ...from, reply: JSON.stringify(reply), at: Date.now() };
  await db
    .insertInto('model_replies')
    .values({ digest, ...row })
    .onConflict((conflict) => conflict.column('digest').doUpdateSet(row))
    .execute();
}
