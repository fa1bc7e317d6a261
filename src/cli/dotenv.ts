import { existsSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { readInput } from './input.js';

const FILE = '.env';

/**
 * Returns the names that it set: the environment wins over the file. `process.loadEnvFile` would misread a file that
 * starts with a byte order mark.
 */
export async function loadDotenv(): Promise<string[]> {
  if (!existsSync(FILE)) return [];
  const settings = parseEnv(await readInput(FILE));
  const unset = Object.keys(settings).filter((name) => process.env[name] === undefined);
  for (const name of unset) process.env[name] = settings[name];
  return unset;
}
