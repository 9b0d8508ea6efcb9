// A stand-in for Discord on loopback: enough of the gateway and the REST API for a real discord.js client.
import { randomBytes } from 'node:crypto';
import { createServer } from 'node:http';
import { LRUCache } from 'lru-cache';
import { type VerifyClientCallbackAsync, WebSocketServer } from 'ws';
import { close, listen } from '../listen.ts';
import { type Actor, createActor } from './actor.ts';
import { createGateway } from './gateway.ts';
import { createMessageStore, type Message, type MessageListener } from './messages.ts';
import type { Command } from './registry.ts';
import { type LoggedRequest, restListener } from './rest.ts';
import { createStaging, type Staging } from './staging.ts';
import type { Settings, State } from './state.ts';
import { wireGuild } from './wire.ts';
import { applicationId, buildGuilds, type Guild, type GuildPlan, ownerId, type Person } from './world.ts';

const DEFAULTS: Settings = {
  userInstall: true,
  ownership: { ownerId },
  shardCount: 1,
  maxConcurrency: 16,
  light: false,
  patienceMs: 10_000,
  defersAfterMs: 1400,
};

export interface StandInOptions extends Partial<Settings> {
  /** By default, one guild with #general and #safari. */
  guilds?: GuildPlan[];
  /** What a new session is sent of a guild. Given nothing, the guild is listed but never arrives. */
  describeGuild?(guild: Guild): object | undefined;
  /** Messages to start with. */
  history?: Message[];
  onFault?(fault: string): void;
}

export interface StandIn extends Staging {
  /** The REST base, without its version. */
  readonly apiUrl: string;
  readonly token: string;
  readonly applicationId: string;
  readonly guilds: Guild[];
  /** The first guild's id, and the ids of its channels by name. */
  readonly guildId: string;
  readonly channels: Record<string, string>;
  readonly commands: Command[];
  /** What the bot did that Discord would refuse. This and `requests` keep the latest thousand. */
  readonly faults: string[];
  readonly requests: LoggedRequest[];
  as(person: Person, channelId: string): Actor;
  message(id: string): Message | undefined;
  /** Oldest first, with ephemeral ones. */
  messages(): Message[];
  messagesIn(channelId: string): Message[];
  watch(listener: MessageListener): () => void;
  connectedShards(): number[];
  stop(): Promise<void>;
}

function append<T>(log: T[], entry: T): void {
  log.push(entry);
  if (log.length > 1000) log.shift();
}

export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  const settings: Settings = { ...DEFAULTS, ...options };
  const { history = [], describeGuild = wireGuild } = options;
  const guilds = buildGuilds(options.guilds ?? [{ name: 'Pallet Town', channels: ['general', 'safari'] }]);
  const [home] = guilds;
  if (!home) throw new Error('The stand-in needs at least one guild.');

  // Longer than a client's own idle limit, so that the server never closes a connection that is about to be reused.
  const server = createServer({ keepAliveTimeout: 120_000 });
  const host = `127.0.0.1:${await listen(server, 0)}`;
  const token = `${btoa(applicationId)}.standin.${randomBytes(20).toString('base64url')}`;
  const faults: string[] = [];
  const requests: LoggedRequest[] = [];
  function onFault(fault: string): void {
    append(faults, fault);
    options.onFault?.(fault);
  }

  const gatewayUrl = `ws://${host}`;
  const gateway = createGateway({ url: gatewayUrl, token, guilds, describeGuild, onFault });
  const messages = createMessageStore(settings.light ? 0 : 5000);
  for (const message of history) messages.put(message);
  const state: State = {
    ...settings,
    token,
    gatewayUrl,
    guilds,
    messages,
    gateway,
    commands: [],
    waiting: new Map(),
    answered: new LRUCache({ max: settings.light ? 1000 : 5000 }),
    nonces: new LRUCache({ max: 1000 }),
    staged: {},
    skippedMs: 0,
  };

  const verifyClient: VerifyClientCallbackAsync = (_request, decide) => decide(!state.staged.gatewayIsDown, 503);
  const sockets = new WebSocketServer({ server, verifyClient });
  sockets.on('connection', gateway.accept);
  const report = (entry: LoggedRequest, fault?: string) => {
    append(requests, entry);
    if (fault) onFault(fault);
  };
  server.on('request', restListener(state, report));

  return {
    ...createStaging(state, home),
    apiUrl: `http://${host}/api`,
    token,
    applicationId,
    guilds,
    guildId: home.id,
    channels: Object.fromEntries(home.channels.map(({ name, id }) => [name, id])),
    get commands() {
      return state.commands;
    },
    faults,
    requests,
    as: (person, channelId) => createActor(state, person, channelId),
    message: messages.get,
    messages: messages.all,
    messagesIn: (channelId) => messages.all().filter((message) => message.channelId === channelId),
    watch: messages.watch,
    connectedShards: gateway.connectedShards,
    async stop() {
      for (const exchange of state.waiting.values()) exchange.settle({ silent: true });
      for (const socket of sockets.clients) socket.terminate();
      await close(server);
    },
  };
}
