// Loaded into the bot and the floor alike, to report their own processor time and memory when asked.
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  const peakMb = process.resourceUsage().maxRSS / 1024;
  process.send({ cpuMs: (user + system) / 1000, rssMb: process.memoryUsage.rss() / 2 ** 20, peakMb });
});
process.on('disconnect', () => process.exit());
