// Loaded into the bot and the floor alike, to report their own processor time and memory when asked.
import { readFileSync } from 'node:fs';

/** On Linux, `maxRSS` begins at the size of the process that started this one, which is the benchmark itself. */
function peakKb() {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS;
  return Number(readFileSync('/proc/self/status', 'utf8').match(/VmHWM:\s+(\d+)/)[1]);
}

process.on('message', () => {
  const { user, system } = process.cpuUsage();
  const peakMb = peakKb() / 1024;
  process.send({ cpuMs: (user + system) / 1000, rssMb: process.memoryUsage.rss() / 2 ** 20, peakMb });
});
process.on('disconnect', () => process.exit());
