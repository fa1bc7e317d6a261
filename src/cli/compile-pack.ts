import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { BUNDLED_BUILD, BUNDLED_SOURCE } from '../knowledge/load/bundled.js';
import { withEvidence } from '../knowledge/load/evidence.js';
import { packToText } from '../knowledge/load/pack-text.js';
import { surveyPack } from '../knowledge/load/read-pack.js';

const { pack, problems } = surveyPack(fileURLToPath(BUNDLED_SOURCE));
writeFileSync(BUNDLED_BUILD, packToText(withEvidence(pack)));
if (problems.length > 0) {
  console.error(problems.join('\n'));
  process.exitCode = 1;
}
