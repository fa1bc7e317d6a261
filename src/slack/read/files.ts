import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { WebAPIHTTPError, type WebClient } from '@slack/web-api';
import type { SlackFile } from './payload.js';

export const MAX_FILE_MB = 5;
export const MAX_FILES = 5;
const MAX_FILE_BYTES = MAX_FILE_MB * 1024 * 1024;
const DOWNLOAD_TIMEOUT_MS = 20_000;
const FILE_ORIGIN = 'https://files.slack.com';

export type FileProblem =
  'too-large' | 'too-many' | 'image' | 'not-text' | 'empty' | 'external' | 'no-access' | 'failed';
export type FileResult = { name: string } & ({ text: string } | { problem: FileProblem });

export const fileName = (file: SlackFile): string => file.name ?? 'untitled';

export async function readFile(listed: SlackFile, client: WebClient, botToken: string): Promise<FileResult> {
  const file = await describe(listed, client);
  return { name: fileName(file), ...(await download(file, botToken)) };
}

/** A file from another workspace arrives as a stub. */
async function describe(file: SlackFile, client: WebClient): Promise<SlackFile> {
  if (file.file_access !== 'check_file_info' || !file.id) return file;
  return (await client.files.info({ file: file.id })).file ?? file;
}

async function download(file: SlackFile, botToken: string): Promise<{ text: string } | { problem: FileProblem }> {
  const url = file.url_private_download;
  if (file.is_external) return { problem: 'external' };
  if (/^(image|video)\//.test(file.mimetype ?? '')) return { problem: 'image' };
  if ((file.size ?? 0) > MAX_FILE_BYTES) return { problem: 'too-large' };
  if (!url) return { problem: 'no-access' };
  // The token goes to Slack's file host and nowhere else.
  if (new URL(url).origin !== FILE_ORIGIN) return { problem: 'external' };

  const response = await fetch(url, {
    headers: { authorization: `Bearer ${botToken}` },
    redirect: 'manual',
    signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS),
  });
  if (response.status >= 429) throw new WebAPIHTTPError(response.status, response.statusText, {}, '');
  // Without the scope, Slack answers with its login page, or with a redirect to it.
  if (!response.ok || response.headers.get('content-type')?.startsWith('text/html')) return { problem: 'no-access' };
  const bytes = await readCapped(response.body ?? []);
  if (!bytes) return { problem: 'too-large' };
  const text = legacyHookDecode(bytes, 'utf-8');
  if (text.trim() === '') return { problem: 'empty' };
  return text.includes('\0') ? { problem: 'not-text' } : { text };
}

async function readCapped(body: AsyncIterable<Uint8Array> | Uint8Array[]): Promise<Buffer | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
