import { createLog, type Log } from '../log.ts';
import { sqlitePathOf } from '../store/address.ts';
import { type Bot, type Parts, startBot } from './bot.ts';
import type { Service } from './serve.ts';
import { type Settings, secretsOf } from './settings.ts';

async function startBackups({ databaseUrl, dailyBackups }: Settings, log: Log): Promise<Service['stop'] | undefined> {
  const file = sqlitePathOf(databaseUrl);
  if (!file || !dailyBackups) return undefined;
  return (await import('../store/backup/daily.ts')).keepDailyBackups(file, dailyBackups, log);
}

/** The bot as an owner runs it: with its health check and metrics if they are asked for, and its daily backups. */
export async function runBot(
  settings: Settings & { token: string },
  log = createLog(settings.logLevel, secretsOf(settings)),
): Promise<Service> {
  let bot: Bot | undefined;
  let parts: Parts = { log };
  let stopMonitor: (() => void) | undefined;
  if (settings.monitor) {
    const [{ createMetrics }, { startMonitor }] = await Promise.all([import('./metrics.ts'), import('./monitor.ts')]);
    const { registry, observe, wrapDatabase } = createMetrics();
    parts = { log, observe, wrapDatabase };
    const starting = { gateway: false, database: false };
    stopMonitor = await startMonitor(settings.monitor, registry, async () => bot?.health() ?? starting);
  }

  bot = await startBot(settings, parts);
  const { connected, failed, inviteLink, stop } = bot;
  const stopBackups = await startBackups(settings, log);
  // A new server may fall to any shard.
  void connected.then(() => log.info(`Invite the bot to a server: ${inviteLink}`));
  return {
    failed,
    async stop() {
      log.info('Finishing the moves under way');
      await Promise.all([stop(), stopBackups?.()]);
      stopMonitor?.();
      log.info('Stopped');
    },
  };
}
