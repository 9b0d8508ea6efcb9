import { setTimeout as sleep } from 'node:timers/promises';
import { GatewayCloseCodes as Close, GatewayIntentBits as Intent, GatewayOpcodes as Op } from 'discord.js';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { applicationId, botPerson, type Guild, newId, shardOf, wireUser } from './world.ts';

const privilegedIntents = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;

/** A new session's guilds arrive a few at a time, with other events in between. */
const GUILDS_AT_ONCE = 10;
const MS_BETWEEN_GUILDS = 20;

const FRAMES_KEPT = 1000;

const packetSchema = z.object({ op: z.int(), d: z.unknown().optional() });
const identifySchema = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int().min(0), z.int().min(1)]).default([0, 1]),
});
const resumeSchema = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });

interface Session {
  id: string;
  shard: number;
  shardCount: number;
  intents: number;
  sequence: number;
  /** The latest frames, ending at `sequence`, kept for a resume. */
  backlog: string[];
  socket: WebSocket | undefined;
}

export interface GatewayOptions {
  url: string;
  token: string;
  guilds: Guild[];
  describeGuild(guild: Guild): object | undefined;
  onFault(fault: string): void;
}

export interface Gateway {
  accept(socket: WebSocket): void;
  /** Sends to the shard that serves the guild (shard 0 without one), if it asked for `intent`. */
  dispatch(event: string, data: object, guildId?: string, intent?: Intent): void;
  connectedShards(): number[];
  /** Without a code the connection is cut, and the client resumes. With one, the session ends too. */
  disconnect(code?: number): void;
}

export function createGateway({ url, token, guilds, describeGuild, onFault }: GatewayOptions): Gateway {
  let sessions: Session[] = [];

  function send(session: Session, event: string, data: object): void {
    session.sequence++;
    const frame = JSON.stringify({ op: Op.Dispatch, s: session.sequence, t: event, d: data });
    session.backlog.push(frame);
    if (session.backlog.length > FRAMES_KEPT) session.backlog.shift();
    session.socket?.send(frame);
  }

  async function sendGuilds(session: Session, served: Guild[]): Promise<void> {
    for (const [at, guild] of served.entries()) {
      if (at > 0 && at % GUILDS_AT_ONCE === 0) await sleep(MS_BETWEEN_GUILDS, undefined, { ref: false });
      const description = describeGuild(guild);
      if (description) send(session, 'GUILD_CREATE', description);
    }
  }

  function identify(socket: WebSocket, request: z.infer<typeof identifySchema>): void {
    const { intents } = request;
    const [shard, shardCount] = request.shard;
    if (request.token !== token) return void socket.close(Close.AuthenticationFailed, 'Authentication failed.');
    if (shard >= shardCount) return void socket.close(Close.InvalidShard, 'Invalid shard.');
    if (intents & privilegedIntents) {
      onFault('gateway: asked for a privileged intent');
      return void socket.close(Close.DisallowedIntents, 'Disallowed intent(s).');
    }
    const session: Session = { id: newId(), shard, shardCount, intents, sequence: 0, backlog: [], socket };
    // A killed process leaves its session waiting for a resume that will never come.
    sessions = [...sessions.filter((other) => other.socket || other.shard !== shard), session];
    const served = guilds.filter(({ id, install }) => install === 'member' && shardOf(id, shardCount) === shard);
    send(session, 'READY', {
      v: 10,
      user: wireUser(botPerson),
      application: { id: applicationId, flags: 0 },
      guilds: served.map(({ id }) => ({ id, unavailable: true })),
      shard: request.shard,
      session_id: session.id,
      resume_gateway_url: url,
    });
    if (intents & Intent.Guilds) void sendGuilds(session, served);
  }

  function resume(socket: WebSocket, request: z.infer<typeof resumeSchema>): void {
    const session = sessions.find(({ id }) => id === request.session_id && request.token === token);
    const firstMissed = session ? session.backlog.length - (session.sequence - request.seq) : -1;
    if (!session || firstMissed < 0) return void socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
    session.socket = socket;
    for (const frame of session.backlog.slice(firstMissed)) socket.send(frame);
    send(session, 'RESUMED', {});
  }

  function receive(socket: WebSocket, frame: string): void {
    try {
      const { op, d } = packetSchema.parse(JSON.parse(frame));
      if (op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
      if (op === Op.Identify) identify(socket, identifySchema.parse(d));
      if (op === Op.Resume) resume(socket, resumeSchema.parse(d));
    } catch {
      onFault('gateway: sent a packet that cannot be decoded');
      socket.close(Close.DecodeError, 'Error while decoding payload.');
    }
  }

  function release(socket: WebSocket, endSession: boolean): void {
    if (endSession) sessions = sessions.filter((session) => session.socket !== socket);
    for (const session of sessions) if (session.socket === socket) session.socket = undefined;
  }

  return {
    accept(socket) {
      socket.on('error', () => socket.terminate());
      socket.on('message', (frame) => receive(socket, frame.toString()));
      socket.on('close', (code) => release(socket, code === 1000 || code === 1001));
      socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } }));
    },
    dispatch(event, data, guildId, intent) {
      for (const session of sessions) {
        const wanted = intent === undefined || session.intents & intent;
        if (wanted && shardOf(guildId, session.shardCount) === session.shard) send(session, event, data);
      }
    },
    connectedShards: () => sessions.flatMap(({ socket, shard }) => (socket ? shard : [])).sort((a, b) => a - b),
    disconnect(code) {
      for (const socket of sessions.flatMap((session) => session.socket ?? [])) {
        release(socket, code !== undefined);
        if (code === undefined) socket.terminate();
        else socket.close(code);
      }
    },
  };
}
