import { createHash } from 'node:crypto';
import type { Language } from '../domain/language.js';
import type { ModelReply } from '../domain/model.js';
import { forgetMessage, forgetUser, purge } from './forget.js';
import { readModelReply, writeModelReply } from './model-replies.js';
import type { Exchange, Outcome, Provenance, Retention, Store, StoredTurn } from './store.js';
import { daysAgo, type Database } from './tables.js';
import { readTurns, writeExchange, writeOutcome } from './threads.js';

/** A key may hold a person's id, which must not outlive `forget me` as text. */
const digestOf = (key: string): string => createHash('sha256').update(key).digest('base64url');

export class SqlStore implements Store {
  constructor(
    readonly kind: Store['kind'],
    readonly retention: Retention,
    private readonly ready: () => Promise<Database>,
    readonly close: () => Promise<void>,
  ) {}

  private get oldestKept(): number {
    return daysAgo(this.retention.threadDays);
  }

  async turns(thread: string): Promise<StoredTurn[]> {
    return readTurns(await this.ready(), thread, this.oldestKept);
  }

  async append(thread: string, exchange: Exchange): Promise<boolean> {
    return writeExchange(await this.ready(), thread, exchange, this.oldestKept);
  }

  async countOutcome(thread: string, outcome: Outcome): Promise<void> {
    await writeOutcome(await this.ready(), thread, outcome);
  }

  async claim(key: string): Promise<boolean> {
    const db = await this.ready();
    const at = Date.now();
    const { numInsertedOrUpdatedRows } = await db
      .insertInto('claims')
      .values({ digest: digestOf(key), at })
      .onConflict((conflict) => conflict.column('digest').doUpdateSet({ at }).where('claims.at', '<', this.oldestKept))
      .executeTakeFirst();
    return numInsertedOrUpdatedRows === 1n;
  }

  async isClaimed(key: string): Promise<boolean> {
    const db = await this.ready();
    const claims = db.selectFrom('claims').select('digest').where('at', '>=', this.oldestKept);
    return (await claims.where('digest', '=', digestOf(key)).execute()).length > 0;
  }

  async count(key: string, periodMs: number): Promise<number> {
    const db = await this.ready();
    const until = (Math.floor(Date.now() / periodMs) + 1) * periodMs;
    const { total } = await db
      .insertInto('counts')
      .values({ digest: digestOf(key), until, total: 1 })
      .onConflict((conflict) =>
        conflict.columns(['digest', 'until']).doUpdateSet((row) => ({ total: row('counts.total', '+', 1) })),
      )
      .returning('total')
      .executeTakeFirstOrThrow();
    return total;
  }

  async modelReply(digest: string): Promise<ModelReply | undefined> {
    return readModelReply(await this.ready(), digest);
  }

  async keepModelReply(digest: string, reply: ModelReply, from: Provenance): Promise<void> {
    await writeModelReply(await this.ready(), digest, reply, from);
  }

  async language(person: string): Promise<Language | undefined> {
    const db = await this.ready();
    const row = await db.selectFrom('languages').select('language').where('person', '=', person).executeTakeFirst();
    return row?.language;
  }

  async setLanguage(person: string, language: Language): Promise<void> {
    const db = await this.ready();
    await db
      .insertInto('languages')
      .values({ person, language })
      .onConflict((conflict) => conflict.column('person').doUpdateSet({ language }))
      .execute();
  }

  async switchedOff(): Promise<string[]> {
    const db = await this.ready();
    return (await db.selectFrom('switches').select('id').execute()).map(({ id }) => id).sort();
  }

  async setSwitch(id: string, state: 'on' | 'off', by: string): Promise<void> {
    const db = await this.ready();
    if (state === 'on') await db.deleteFrom('switches').where('id', '=', id).execute();
    else
      await db
        .insertInto('switches')
        .values({ id, person: by, at: Date.now() })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
  }

  async forgetMessage(thread: string, message: string): Promise<void> {
    await forgetMessage(await this.ready(), thread, message);
  }

  async forgetUser(person: string): Promise<void> {
    await forgetUser(await this.ready(), person);
  }

  async purge(): Promise<void> {
    await purge(await this.ready(), this.retention);
  }
}
