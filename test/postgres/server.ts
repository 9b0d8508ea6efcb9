// A PostgreSQL server of the tests' own, in a temporary folder and on a free loopback port.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { freePort } from '../cli/running.ts';

export const PASSWORD = 'p@ss/w#rd of Oak';
const DEBIAN = '/usr/lib/postgresql';

/** Debian keeps the server's programs off the PATH. */
function program(name) {
  const newest = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const folders = [...newest.map((version) => join(DEBIAN, version, 'bin')), '/usr/sbin'];
  return folders.map((folder) => join(folder, name)).find(existsSync) ?? name;
}

/** PostgreSQL refuses to run as root. */
function account() {
  const id = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  return process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : {};
}

/** Resolves once the program has logged `readyText`. */
async function launch(command, args, options, readyText) {
  const child = spawn(command, args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(child, 'exit');
  let log = '';
  await new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => {
      log += text;
      if (log.includes(readyText)) resolve();
    });
    exited.then(() => reject(new Error(`${command} did not start:\n${log}`)), reject);
  });
  return { child, exited };
}

/** A server, which `setUp` makes and starts, and `tearDown` removes. It offers TLS, with a self-signed certificate. */
export function createPostgres() {
  let [folder, port, running, options] = [];
  let databases = 0;
  const urlOf = (name) => `postgres://oak:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}/${name}`;

  const server = {
    async start() {
      const settings = ['-D', 'data', '-h', '127.0.0.1', '-p', port, '-k', '', '-l'];
      running = await launch(program('postgres'), settings, options, 'ready to accept connections');
    },
    /** SIGINT is an orderly stop. SIGQUIT is a crash, which the next start recovers from. */
    async stop(signal = 'SIGINT') {
      running?.child.kill(signal);
      await running?.exited;
    },
    async sql(url, statement) {
      const client = new pg.Client(url);
      await client.connect();
      return (await client.query(statement).finally(() => client.end())).rows;
    },
    certificate: () => join(folder, 'data/server.crt'),
    /** The same database through a PgBouncer in transaction mode, which has fewer connections than a bot opens. */
    async throughPgBouncer(url) {
      const pooled = new URL(url);
      pooled.port = await freePort();
      const settings = [
        '[databases]',
        `* = host=127.0.0.1 port=${port}`,
        '[pgbouncer]',
        'listen_addr = 127.0.0.1',
        `listen_port = ${pooled.port}`,
        'unix_socket_dir =',
        'auth_type = scram-sha-256',
        'auth_file = users.txt',
        'pool_mode = transaction',
        'default_pool_size = 3',
      ];
      writeFileSync(join(folder, 'pgbouncer.ini'), `${settings.join('\n')}\n`);
      writeFileSync(join(folder, 'users.txt'), `"oak" "${PASSWORD}"\n`);
      const { child, exited } = await launch(program('pgbouncer'), ['pgbouncer.ini'], options, 'process up');
      onTestFinished(async () => {
        child.kill('SIGKILL');
        await exited;
      });
      return pooled.href;
    },
    async newUrl(clauses = '') {
      const name = `game${databases++}`;
      await server.sql(urlOf('postgres'), `CREATE DATABASE ${name} ${clauses}`);
      return urlOf(name);
    },
  };

  async function setUp() {
    folder = mkdtempSync(join(tmpdir(), 'tallgrass-postgres-'));
    options = { cwd: folder, env: { PATH: process.env.PATH }, ...account() };
    writeFileSync(join(folder, 'password'), PASSWORD);
    if (options.uid) for (const path of [folder, join(folder, 'password')]) chownSync(path, options.uid, options.gid);
    const flags = '-D data -U oak --pwfile=password --auth=scram-sha-256 --encoding=UTF8 --locale=C --no-sync';
    await promisify(execFile)(program('initdb'), flags.split(' '), options);
    const request =
      'req -x509 -nodes -newkey rsa:2048 -subj /CN=localhost -keyout data/server.key -out data/server.crt';
    await promisify(execFile)('openssl', request.split(' '), options);
    port = await freePort();
    await server.start();
  }
  async function tearDown() {
    await server.stop('SIGQUIT');
    rmSync(folder, { recursive: true, force: true });
  }
  return { ...server, setUp, tearDown };
}

/** Runs a server for the tests of one file. */
export function usePostgres() {
  const server = createPostgres();
  beforeAll(server.setUp);
  afterAll(server.tearDown);
  return server;
}
