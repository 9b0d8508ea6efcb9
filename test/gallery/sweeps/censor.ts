// Every gesture of every scene is made again with a rude word in all of the players' text that is saved at that moment.
import { expect } from 'vitest';
import { noModeration } from '../../../src/engine/moderation.ts';
import { tagOf } from '../../../src/game/policy/moderation.ts';
import { encode } from '../../../src/store/record-kind.ts';
import { moderations } from '../../../src/store/records/policy.ts';

/** Short, so that it shows where names are cut. */
const RUDE = 'Zq Ẍj';
const LAST_GESTURES = 2;

/** It goes by the kinds of record, and shares nothing with the code that hides the text. */
function plant(kind, value) {
  if (kind === 'graveyard') for (const stone of value) Object.assign(stone, { name: RUDE, epitaph: RUDE });
  if (kind !== 'trail') return;
  value.vehicle.name = RUDE;
  for (const member of value.vehicle.party.filter(({ riderId }) => !riderId)) member.name = RUDE;
  if (value.ending) value.ending.epitaph = RUDE;
}

function plantEverywhere(rows) {
  // Only an owned Pokémon, or a fighter made from one, has a nickname. A raid's boss has none, and a listing loses it.
  const isOwned = (field, part) => field !== 'boss' && part?.cp && (part.id || part.fullHealth);
  const nicknamed = (field, part) => (isOwned(field, part) ? { ...part, nickname: RUDE } : part);
  for (const [key, row] of rows) {
    const [kind] = key.split(':');
    if (!row.endsWith('}') || ['shelf', 'stall', 'puzzle'].includes(kind)) continue;
    const record = JSON.parse(row, nicknamed);
    plant(kind, record.value);
    rows.set(key, JSON.stringify(record));
  }
}

/** Gives the scene's area if the word showed there with no moderation. */
export async function sweepCensor({ table, rows, gestures, settled }, { area }) {
  const shownUnmoderated = [];
  const [server] = table.discord.guilds;
  const trainerIds = [...rows().keys()].filter((key) => key.startsWith('trainer:')).map((key) => key.split(':')[1]);
  const everybody = [...trainerIds, ...gestures.made.map(({ person }) => person.id)];

  async function whereItShows(gesture, moderation, sought = /.{0,80}Zq.{0,80}/) {
    function prepare() {
      plantEverywhere(rows());
      rows().set(`moderation:${server.id}`, encode(moderations, { ...noModeration(), ...moderation }));
    }
    const before = new Set(table.discord.messages());
    const { modal, choices } = await gestures.repeat({ ...gesture, rewinds: [...gesture.rewinds, prepare] }, 'en-US');
    // A private note follows the answer.
    await settled();
    // An export is the player's own data, and is a file.
    const drawn = table.discord.messages().filter((message) => !before.has(message));
    const seen = drawn.map(({ files, ...message }) => [message, files.map(({ description }) => description)]);
    return JSON.stringify([seen, modal, choices]).match(sought)?.[0];
  }

  const inServer = gestures.repeatable().filter(({ channelId }) => server.channels.some(({ id }) => id === channelId));
  for (const gesture of server.install === 'none' ? [] : inServer.slice(-LAST_GESTURES)) {
    if (!(await whereItShows(gesture, {}))) continue;
    shownUnmoderated.push(area);
    expect(await whereItShows(gesture, { words: ['ZQXJ'] }), 'filtered').toBeUndefined();
    expect(
      await whereItShows(gesture, { hidden: everybody.map((id) => tagOf(server.id, id)) }),
      'hidden',
    ).toBeUndefined();
    // The stand-in blocks whatever has the word, so any screen that arrives is without it.
    server.blockedWords = ['Zq'];
    expect(await whereItShows(gesture, {}, /AutoMod blocked that screen/), 'blocked').toBeUndefined();
    server.blockedWords = [];
  }
  return shownUnmoderated;
}

const AREAS = ['battle', 'collection', 'duel', 'market', 'mod', 'raid', 'trade', 'trail', 'transfer'];

export const isAreaToCensor = (shownUnmoderated, { area }) => AREAS.includes(area) && !shownUnmoderated.includes(area);

export function expectEveryAreaCensored(shownUnmoderated) {
  expect(shownUnmoderated).toEqual(expect.arrayContaining(AREAS));
}
