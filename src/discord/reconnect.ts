// discord.js tries a lost gateway again every half second, for ever. This makes it wait longer after each failure.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, Events, SimpleShardingStrategy, Status, type WebSocketOptions } from 'discord.js';
import type { Log } from '../log.ts';

const LONGEST_WAIT_SECONDS = 30;
/** A stop waits no longer. discord.js would wait for ever to close a shard that was still connecting. */
const LONGEST_CLOSE_MS = 1000;

type BuildStrategy = NonNullable<WebSocketOptions['buildStrategy']>;
type Manager = Parameters<BuildStrategy>[0];

/** A shard looks up its session before each attempt to connect, which is the one place where it can be held back. */
export class BackoffStrategy extends SimpleShardingStrategy {
  readonly #log: Log;
  /** By shard, the attempts since it was last connected. */
  readonly #attempts = new Map<number, number>();
  readonly #timers = new Set<NodeJS.Timeout>();
  #stopped = false;

  constructor(manager: Manager, client: Client, log: Log) {
    super(manager);
    this.#log = log;
    client.on(Events.ShardReady, (shard) => this.#attempts.delete(shard));
    client.on(Events.ShardResume, (shard) => this.#attempts.delete(shard));

    const { retrieveSessionInfo } = manager.options;
    manager.options.retrieveSessionInfo = async (shard) => {
      if (client.ws.shards.get(shard)?.status === Status.Connecting) await this.#waitToConnect(shard);
      return retrieveSessionInfo(shard);
    };
  }

  /** It never resolves once the client is destroyed, so that a stopped bot does not connect again. */
  #waitToConnect(shard: number): Promise<void> {
    if (this.#stopped) return new Promise(() => {});
    const failures = this.#attempts.get(shard) ?? 0;
    this.#attempts.set(shard, failures + 1);
    if (failures === 0) return Promise.resolve();

    const seconds = Math.min(2 ** (failures - 1), LONGEST_WAIT_SECONDS);
    this.#log.warn(
      { shard, seconds },
      `Waiting for Discord's gateway, which cannot be reached. Next try in ${seconds} s`,
    );
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        this.#timers.delete(timer);
        resolve();
      }, seconds * 1000);
      this.#timers.add(timer);
    });
  }

  override spawn(shardIds: number[]): Promise<void> {
    this.#stopped = false;
    return super.spawn(shardIds);
  }

  /**
   * A shard whose first connection fails keeps trying, but discord.js would reject the login and destroy the client
   * around it. The failure is still logged, as a shard's error.
   */
  override async connect(): Promise<void> {
    await Promise.allSettled([super.connect()]);
  }

  override destroy(options?: Parameters<SimpleShardingStrategy['destroy']>[0]): Promise<void> {
    this.#stopped = true;
    for (const timer of this.#timers) clearTimeout(timer);
    this.#timers.clear();
    return Promise.race([super.destroy(options), sleep(LONGEST_CLOSE_MS)]);
  }
}
