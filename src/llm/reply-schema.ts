import { z } from 'zod';
import type { ModelReply } from '../domain/model.js';

const path = z.string().max(200);
const text = z.string().max(300);

const edit = z.union([
  z.strictObject({
    action: z.enum(['set-input']),
    path,
    value: z.union([text, z.number(), z.boolean(), z.array(text).max(10)]),
  }),
  z.strictObject({ action: z.enum(['remove-input', 'ignore-changes']), path }),
  z.strictObject({ action: z.enum(['raise-timeout']), minutes: z.int().min(1).max(600) }),
  z.strictObject({ action: z.enum(['add-dependency']) }),
]);

/** Strict structured output wants every field present, so what is optional is null or empty. */
export const replySchema = (entries: string[]): z.ZodType<ModelReply> =>
  z.strictObject({
    knows: z.boolean(),
    explanation: z.string().max(600),
    entry: entries.length > 0 ? z.enum(entries).nullable() : z.null(),
    edits: z.array(edit).max(3),
    code: z.string().max(1200).nullable(),
    commands: z.array(text).max(3),
  });
