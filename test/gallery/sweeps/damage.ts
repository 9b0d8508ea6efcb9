// In every scene of the gallery, each record that names its player is cut short in turn, so that it cannot be read.
import { expect } from 'vitest';
import { askAboutDeletion, deleteAccount, exportAccount } from '../../../src/game/profile/account.ts';
import { text } from '../../support/player.ts';
import { recordKinds } from '../../support/record-kinds.ts';
import { visitBy } from '../../support/world.ts';

const personalKinds = new Map(
  recordKinds.filter((kind) => kind.whenDeleted !== 'anonymous').map((kind) => [kind.name, kind]),
);
const kindOf = (key) => personalKinds.get(key.split(':')[0]);
const ownerOf = (key) => (kindOf(key)?.owner === 'trainer' ? key.split(':')[1] : undefined);
const keysNaming = (rows, id) => [...rows].filter((row) => row.join().includes(id)).map(([key]) => key);
const withoutNames = (row) => row.replace(/"name":"(?:[^"\\]|\\.)*"(?=[^{}]*"riderId":"\d)/g, '');
const cutShort = (rows, key) => rows.set(key, rows.get(key).slice(0, -1));

/** One record of each kind and owner, since a box's pages are all alike. */
function sampleOf(keys) {
  return [...new Map(keys.filter(kindOf).map((key) => [`${kindOf(key).name} ${ownerOf(key)}`, key])).values()];
}

async function deleteAs(visit) {
  const { question } = await askAboutDeletion(visit);
  expect(await deleteAccount(visit, question)).toEqual({ stage: 'deleted' });
}

async function expectToPlay(player, damagedKey) {
  for (const command of ['search', 'profile', 'leaderboard', 'trail']) {
    const { message } = await player.command(command);
    expect(text(message), `/${command} beside ${damagedKey}`).not.toContain('Reference:');
  }
}

/** Gives the kinds of record that it damaged. */
export async function sweepDamage({ table, player, rows, remember }) {
  const kindsTried = new Set();
  const backToScene = remember();
  const trainerKeys = [...rows().keys()].filter((key) => key.startsWith('trainer:'));
  const stored = trainerKeys.slice(0, 3).map((key) => JSON.parse(rows().get(key)).value);
  // A newcomer can have a record, such as a draft, before they are stored as a trainer.
  const trainers = stored.length > 0 ? stored : [{ id: player.id, name: player.name }];
  // An alias at the market leads to its trainer only through their tag.
  const aliases = [...rows().keys()].filter((key) => key.startsWith('market-alias:'));
  const records = sampleOf([...trainers.flatMap(({ id }) => keysNaming(rows(), id)), ...aliases]);

  for (const trainer of trainers) {
    const visit = visitBy(table.game, trainer);
    backToScene();
    const whole = await exportAccount(visit);
    expect(whole).not.toHaveProperty('unreadable');
    await deleteAs(visit);
    expect(keysNaming(rows(), trainer.id), 'with no damage').toEqual([]);

    for (const key of records) {
      backToScene();
      cutShort(rows(), key);
      const damaged = rows().get(key);
      const isAnothers = ownerOf(key) !== undefined && ownerOf(key) !== trainer.id;
      kindsTried.add(kindOf(key).name);

      const { unreadable = [], ...saved } = await exportAccount(visit);
      if (JSON.stringify(saved) !== JSON.stringify(whole)) expect(unreadable, key).toContain(key);
      if (!key.startsWith('box:')) expect(saved.pokemon, key).toEqual(whole.pokemon);
      if (!key.startsWith('dex:')) expect(saved.pokedex, key).toHaveLength(whole.pokedex.length);

      if (isAnothers && trainer.id === player.id) await expectToPlay(player, key);

      await deleteAs(visit);
      const left = keysNaming(rows(), trainer.id);
      if (isAnothers)
        expect(withoutNames(rows().get(key)), key).toBe(
          withoutNames(damaged).replaceAll(trainer.id, '0'.repeat(trainer.id.length)),
        );
      expect(left, key).toEqual([]);
    }
  }
  return [...kindsTried];
}

export function hasKindToDamage(kindsTried, _, { rows }) {
  return [...rows().keys()].map(kindOf).some((kind) => kind && !kindsTried.includes(kind.name));
}

export function expectEveryKindDamaged(kindsTried) {
  expect([...personalKinds.keys()].filter((name) => !kindsTried.includes(name))).toEqual([]);
}
