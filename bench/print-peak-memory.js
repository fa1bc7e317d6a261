import { writeSync } from 'node:fs';

// Loaded with --import into the process that is measured. The figure is in kilobytes.
process.on('exit', () => writeSync(process.stderr.fd, `peak ${process.resourceUsage().maxRSS}\n`));
