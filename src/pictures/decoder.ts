// A pack's pictures are decoded in a process of their own, which ends when it is idle. In the bot's process glibc would
// keep the decoder's large buffers for good, and it can be told not to only as a process starts.
import { type ChildProcess, fork } from 'node:child_process';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { packageRoot } from '../content/files.ts';
import { SetupError } from '../setup-error.ts';
import type { Artwork } from './artwork.ts';
import type { Answer, Job } from './decoder-process.ts';

const IDLE_MS = 30_000;
const EXTENSION = extname(import.meta.url);
const PROGRAM = fileURLToPath(new URL(`./decoder-process${EXTENSION}`, import.meta.url));
/** Tests and tools run the source, and not the build. */
const LOADER = EXTENSION === '.ts' ? ['--import', 'tsx'] : [];

let decoder: ChildProcess | undefined;
let idleTimer: NodeJS.Timeout | undefined;
let queue: Promise<unknown> = Promise.resolve();

function startDecoder(): ChildProcess {
  const child = fork(PROGRAM, {
    cwd: packageRoot,
    env: { ...process.env, MALLOC_MMAP_THRESHOLD_: '131072' },
    execArgv: [...LOADER, '--expose-gc', '--max-semi-space-size=1'],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  return child.on('error', () => child.kill());
}

function answerOf(child: ChildProcess, job: Job): Promise<Answer> {
  return new Promise((resolve, reject) => {
    function fail(cause: unknown): void {
      const remedy = 'Check that the host has memory to spare, and lets the bot start a process.';
      reject(new SetupError(`The process that decodes pictures stopped at ${job.path} (${cause}).`, remedy));
    }
    const onExit = (code: number | null, signal: string | null): void => fail(signal ?? `exit code ${code}`);
    child.once('error', fail).once('exit', onExit);
    child.once('message', (answer: Answer) => {
      child.off('error', fail).off('exit', onExit);
      resolve(answer);
    });
    child.send(job);
  });
}

async function run(job: Job): Promise<Answer> {
  clearTimeout(idleTimer);
  const child = decoder?.connected && !decoder.killed ? decoder : startDecoder();
  decoder = child;
  // Only a decoder that is at work keeps the bot's process alive.
  child.ref();
  const answer = await answerOf(child, job);
  child.unref();
  child.channel?.unref();
  idleTimer = setTimeout(() => child.kill(), IDLE_MS).unref();
  return answer;
}

/** Pictures are decoded one at a time, since the largest take 64 MB each while that lasts. */
function inTurn(job: Job): Promise<Answer> {
  const answer = queue.then(() => run(job));
  queue = answer.catch(() => {});
  return answer;
}

export async function readArtwork(path: string): Promise<Artwork> {
  const { artwork, damage } = await inTurn({ path, wantsArtwork: true });
  if (!artwork) throw new Error(`${path} cannot be decoded: ${damage}`);
  return artwork;
}

export async function canDecode(path: string): Promise<boolean> {
  const { damage } = await inTurn({ path, wantsArtwork: false });
  return damage === undefined;
}
