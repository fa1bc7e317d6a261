import type { Language } from '../domain/language.js';
import type { ModelReply } from '../domain/model.js';
import { forgetMessage, forgetUser, purge } from './forget.js';
import { sqlJobs } from './jobs.js';
import { claim, count, isClaimed } from './keys.js';
import { readModelReply, writeModelReply } from './model-replies.js';
import type { Exchange, Jobs, Outcome, Provenance, Retention, Store, StoredTurn } from './store.js';
import { daysAgo, type Database } from './tables.js';
import { readTurns, writeExchange, writeOutcome } from './threads.js';

export class SqlStore implements Store {
  readonly jobs: Jobs;

  constructor(
    readonly kind: Store['kind'],
    readonly retention: Retention,
    private readonly ready: () => Promise<Database>,
    readonly close: () => Promise<void>,
  ) {
    this.jobs = sqlJobs(ready, retention);
  }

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
    return claim(await this.ready(), key, this.oldestKept);
  }

  async isClaimed(key: string): Promise<boolean> {
    return isClaimed(await this.ready(), key, this.oldestKept);
  }

  async count(key: string, until: number): Promise<number> {
    return count(await this.ready(), key, until);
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
