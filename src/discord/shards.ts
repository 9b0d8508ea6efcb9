// Each shard on its own. To discord.js a client is ready only when all of its shards are, with all of their servers.
import {
  type Client,
  GatewayDispatchEvents as Event,
  Events,
  type GatewayDispatchPayload,
  Status,
  type WebSocketShard,
} from 'discord.js';

/** The step of `client.ws` that turns an event into discord.js's objects. Listeners on `client.ws` come before it. */
interface HandlesPackets {
  handlePacket(packet: GatewayDispatchPayload, shard: WebSocketShard): void;
}

/**
 * Has discord.js handle only sessions and interactions, and those at once. Left to itself, it holds every interaction
 * until the client is ready, and builds an object for each server, role and channel. It has no setting for either.
 *
 * So `clientReady` never fires, and an interaction's `guild` and `channel` are null, as under a user install. Use its
 * ids and `learnedBy(client).servers`, and listen for any other event on `client.ws`.
 */
export function handleOnlyInteractions(client: Client): void {
  const ws = client.ws as unknown as HandlesPackets;
  const handle = ws.handlePacket.bind(ws);
  client.ws.status = Status.Ready;
  ws.handlePacket = (packet, shard) => {
    if (packet.t === Event.Ready) handle({ ...packet, d: { ...packet.d, guilds: [] } }, shard);
    if (packet.t === Event.Resumed || packet.t === Event.InteractionCreate) handle(packet, shard);
  };
}

export interface ConnectedShards {
  /** A connected shard has listed its servers, though they may not have arrived. Another process's is never here. */
  has(shardId: number): boolean;
  hasAll(): boolean;
  /** Each resolves the first time that it holds. */
  first: Promise<void>;
  all: Promise<void>;
}

export function trackShards(client: Client): ConnectedShards {
  const connected = new Set<number>();
  const hasAll = (): boolean => connected.size > 0 && connected.size === client.ws.shards.size;

  function onConnection(listener: (shardId: number) => void): void {
    for (const event of [Event.Ready, Event.Resumed]) client.ws.on(event, (_data, shardId) => listener(shardId));
  }

  onConnection((shardId) => connected.add(shardId));
  client.on(Events.ShardReconnecting, (shardId) => connected.delete(shardId));
  client.on(Events.ShardDisconnect, (_close, shardId) => connected.delete(shardId));

  return {
    has: (shardId) => connected.has(shardId),
    hasAll,
    first: new Promise((resolve) => onConnection(() => resolve())),
    all: new Promise((resolve) => {
      onConnection(() => {
        if (hasAll()) resolve();
      });
    }),
  };
}
