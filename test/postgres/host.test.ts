// The host's gifts, bans, events and usage, through two processes on one PostgreSQL database.
import { expect, it } from 'vitest';
import { RULES_FRESH_MS } from '../../src/game/policy/host-rules.ts';
import { ownerId } from '../../src/playground/stand-in/world.ts';
import { openMachine } from '../cli/running.ts';
import { times } from '../store/suite.ts';
import { text } from '../support/player.ts';
import { usePostgres } from './server.ts';

const server = usePostgres();
const guilds = ['Pallet Town', 'Viridian City'].map((name) => ({ name, channels: ['general'] }));
const said = async (outcome) => text((await outcome).message);

it('holds on one shard what the host does on the other', async () => {
  const { start, player, discord } = await openMachine({ guilds });
  const DATABASE_URL = await server.newUrl();
  await times(2, (id) => start({ DATABASE_URL, SHARD_COUNT: '2', SHARD_IDS: `${id}` }));
  const places = discord.guilds.map(({ channels }) => channels[0].id);
  const hosts = places.map((place) => player({ id: ownerId, place }));
  const [ash, cheat] = [player({ place: places[1] }), player({ place: places[1] })];

  await times(10, (at) => hosts[at % 2].command('host coins', { trainer: ash, amount: 7 }));
  expect(await said(hosts[1].command('host inspect', { trainer: ash }))).toContain('🪙 70');
  expect(await said(hosts[0].command('host log'))).toContain('Page 1 of 3');

  await Promise.all([ash, ash.in(places[0]), cheat].map((one) => one.command('search')));
  await hosts[0].command('host usage');
  expect(await said(hosts[1].command('host usage'))).toMatch(
    /This week \*\*2\*\*.*Search\s\*\*3\*\*.*Made \*\*70\*\*/s,
  );

  await hosts[0].command('host event', { shiny: 2 });
  await hosts[0].command('host ban', { trainer: cheat, reason: 'Scripting' });
  const patience = { timeout: 4 * RULES_FRESH_MS, interval: 500 };
  await expect.poll(() => said(cheat.command('search')), patience).toContain('Scripting');
  expect(await said(ash.command('profile'))).toContain('Event');
});
