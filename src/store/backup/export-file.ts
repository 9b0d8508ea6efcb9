// The export format, in JSON lines: a header, `[key, text]` for each record, then their count and checksum.
import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { pipeline as joinStreams, PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import split from 'split2';
import { z } from 'zod';
import { reasonOf, SetupError } from '../../setup-error.ts';
import { BATCH_SIZE, type Batches, type Entry } from '../database.ts';
import { scanDatabase } from '../open.ts';
import { SQLITE_MAGIC } from '../sqlite/faults.ts';
import { writeNewFile } from './new-file.ts';

const FORMAT = 1;
const GZIP_MAGIC = '\x1f\x8b';
const header = z.object({ tallgrass: z.literal('export'), format: z.int() });
const record = z.tuple([z.string().min(1), z.string()]);
const trailer = z.object({ records: z.int(), sha256: z.string() });

async function* linesOf(batches: Batches): AsyncIterable<string> {
  yield `${JSON.stringify({ tallgrass: 'export', format: FORMAT })}\n`;
  const hash = createHash('sha256');
  let records = 0;
  for await (const batch of batches) {
    const text = batch.map(({ key, value }) => `${JSON.stringify([key, value])}\n`).join('');
    hash.update(text);
    records += batch.length;
    yield text;
  }
  yield `${JSON.stringify({ records, sha256: hash.digest('hex') })}\n`;
}

/** A name that ends in .gz is compressed. */
export function writeExport(path: string, batches: Batches): Promise<void> {
  return writeNewFile(path, (draft) =>
    pipeline(linesOf(batches), path.endsWith('.gz') ? createGzip() : new PassThrough(), createWriteStream(draft)),
  );
}

function parseLine<T>(schema: z.ZodType<T>, line: string): T | undefined {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

function checkHeader(path: string, line: string): void {
  const format = parseLine(header, line.replace(/^\uFEFF/, ''))?.format;
  if (format === undefined)
    throw new SetupError(`${path} is not a Tallgrass export.`, 'Give a file made by tallgrass export or backup.');
  if (format > FORMAT) throw new SetupError(`${path} was made by a newer Tallgrass.`, 'Upgrade, and import it again.');
}

/** The last batch comes only after the checksum has held, and anything wrong is thrown before the end. */
async function* recordsIn(path: string, lines: AsyncIterable<string>): Batches {
  const hash = createHash('sha256');
  let number = 0;
  let records = 0;
  let batch: Entry[] = [];
  let end: z.infer<typeof trailer> | undefined;
  for await (const line of lines) {
    number += 1;
    if (number === 1) {
      checkHeader(path, line);
      continue;
    }
    if (line === '') continue;
    if (end) throw new Error(`line ${number} comes after its end`);
    const entry = parseLine(record, line);
    if (!entry) {
      end = parseLine(trailer, line);
      if (!end) throw new Error(`line ${number} is not a record`);
      continue;
    }
    const [key, value] = entry;
    hash.update(`${line}\n`);
    records += 1;
    batch.push({ key, value });
    if (batch.length < BATCH_SIZE) continue;
    yield batch;
    batch = [];
  }
  if (!end) throw new Error('its last line is missing');
  if (end.records !== records) throw new Error(`it has ${records} of its ${end.records} records`);
  if (end.sha256 !== hash.digest('hex')) throw new Error('its checksum does not match');
  if (batch.length > 0) yield batch;
}

async function* readExport(path: string, compressed: boolean): Batches {
  const decompress = compressed ? createGunzip() : new PassThrough();
  // An error in any of these streams reaches the reader of the last. Unlike readline, split2 ends no line at U+2028.
  const lines = joinStreams(createReadStream(path), decompress, split(), () => {});
  try {
    yield* recordsIn(path, lines);
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(`${path} is damaged or cut off: ${reasonOf(error)}.`, 'Copy it again, or use another backup.');
  } finally {
    lines.destroy();
  }
}

/** The records in an export or in a SQLite backup, told apart by their first bytes. */
export async function openSaved(path: string): Promise<Batches> {
  try {
    const file = await open(path);
    const { buffer } = await file.read(Buffer.alloc(16)).finally(() => file.close());
    const start = buffer.toString('latin1');
    if (start === SQLITE_MAGIC) return scanDatabase(`sqlite://${path}`);
    return readExport(path, start.startsWith(GZIP_MAGIC));
  } catch (error) {
    throw new SetupError(`${path} cannot be read (${reasonOf(error)}).`, 'Check its path and permissions.');
  }
}
