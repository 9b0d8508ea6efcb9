// A pack of photos against the bundled game. BENCH_PHOTOS sets how many there are.
import { linkSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { buttons } from '../support/player.ts';
import { inParallel, startRig } from './rig.ts';

const PHOTOS = Number(process.env.BENCH_PHOTOS ?? 2000);
const SEARCHES = Math.min(100, PHOTOS);
const PLAYERS = 4;
const JPEGS = [
  ['jpg', 4032, 3024],
  ['jpg', 3024, 4032],
  ['jpg', 1920, 1080],
];
const PACKS = { 'JPEG photos': JPEGS, 'photos in all formats': [...JPEGS, ['webp', 1600, 1600], ['png', 1200, 1600]] };

/** Coloured grain, as fine as a scene can show, which compresses worse than a real photo. */
function photo(width, height) {
  const noise = { type: 'gaussian', mean: 128, sigma: 60 };
  return sharp({ create: { width: 300, height: 300, channels: 3, noise } }).resize(width, height);
}

/** The files are hard links to a few photos. The bot cannot tell, and decodes each for itself. */
async function writePack(folder, shapes) {
  const pictures = join(folder, 'packs', 'photos', 'pictures');
  mkdirSync(pictures, { recursive: true });
  const rows = ['number,name'];
  for (let at = 0; at < PHOTOS; at++) {
    const [format, width, height] = shapes[at % shapes.length];
    const path = join(pictures, `${at + 1}.${format}`);
    if (at < shapes.length) await photo(width, height).toFile(path);
    else linkSync(join(pictures, `${(at % shapes.length) + 1}.${format}`), path);
    rows.push(`${at + 1},Photo ${at + 1}`);
  }
  writeFileSync(join(pictures, '..', 'species.csv'), rows.join('\n'));
  writeFileSync(join(pictures, '..', 'pack.json'), '{ "species": "replace" }');
}

/**
 * The peak of the process that decodes pictures, from Linux's /proc. `own` leaves out the code of Node.js and the
 * libraries, which is in memory once and counts in the bot's peak.
 */
function decoderMb(botPid) {
  const pid = readFileSync(`/proc/${botPid}/task/${botPid}/children`, 'utf8').trim();
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const mb = (name) => Number(status.match(new RegExp(`${name}:\\s+(\\d+)`))[1]) / 1024;
  return { whole: mb('VmHWM'), own: mb('VmHWM') - mb('RssFile') };
}

async function play(prepare) {
  const rig = await startRig({ prepare });
  const sizes = [];
  await inParallel(PLAYERS, SEARCHES, async (worker, turn) => {
    const player = rig.player(worker);
    const search = await player.command('search');
    const outcomes = [search, await player.press(search.message, buttons(search.message)[0])];
    if (turn % 10 === 9) outcomes.push(await player.command('pokedex'), await player.command('profile'));
    sizes.push(...outcomes.flatMap(({ message }) => message.files.map(({ data }) => data.length)));
  });
  const { peakMb } = await rig.usage();
  const decoder = prepare && decoderMb(rig.pid);
  await rig.stop();
  return { seconds: rig.startMs / 1000, peakMb, decoder, sizes };
}

function rowsOf(kind, photos, bundled) {
  return [
    {
      measure: `Longer start with ${PHOTOS.toLocaleString('en')} ${kind}`,
      measured: photos.seconds - bundled.seconds,
      unit: 's',
      most: 5,
      note: `the bundled game took ${bundled.seconds.toFixed(1)}`,
    },
    {
      measure: `More memory at the peak, over ${SEARCHES} searches and guesses`,
      measured: photos.peakMb + photos.decoder.own - bundled.peakMb,
      unit: 'MB',
      most: 100,
      note: `the bundled game took ${Math.round(bundled.peakMb)}; the decoder's ${Math.round(photos.decoder.own)} count, of ${Math.round(photos.decoder.whole)} with shared code`,
    },
    {
      measure: 'Largest picture sent',
      measured: Math.max(...photos.sizes) / 1000,
      unit: 'kB',
      most: 300,
      // A picture that cannot be drawn is left out, which must not pass for a small one.
      ok: photos.sizes.length >= 2 * SEARCHES,
      note: `of ${photos.sizes.length}`,
    },
  ];
}

export async function photoPack() {
  const bundled = await play();
  const rows = [];
  for (const [kind, shapes] of Object.entries(PACKS)) {
    rows.push(...rowsOf(kind, await play(({ folder }) => writePack(folder, shapes)), bundled));
  }
  return rows;
}
