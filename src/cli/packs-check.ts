// What a database remembers of the packs that it was last started with.
import { type Client, Events } from 'discord.js';
import type { Content } from '../content/content.ts';
import { changesBetween } from '../content/species-changes.ts';
import { MINUTE } from '../engine/calendar.ts';
import { allKnownSpecies } from '../engine/species.ts';
import type { Game } from '../game/game.ts';
import { SetupError } from '../setup-error.ts';
import { MEANINGS_ID, speciesMeanings } from '../store/records/species.ts';

const GIVE_ALL_THE_SAME = 'Give every process that shares this database the same packs, and restart them.';

/** Notes this start's packs. Call it once the species are adopted. */
export async function rememberPacks(
  { store, content, log }: Game,
  fingerprint: string,
  isShared: boolean,
): Promise<void> {
  const last = await store.transact(async (tx) => {
    const meanings = await tx.get(speciesMeanings, MEANINGS_ID);
    const leagues = content.leagues.map(({ region }) => region);
    if (meanings) tx.set(speciesMeanings, MEANINGS_ID, { ...meanings, packs: { fingerprint, leagues } });
    return meanings?.packs?.fingerprint ?? fingerprint;
  });
  if (isShared && last !== fingerprint) log.warn(`The last process to start had other packs. ${GIVE_ALL_THE_SAME}`);
}

/**
 * Looks for a later start with other packs, at most once a minute and only while people play, so that an idle bot leaves
 * its database alone. It resolves if that start gave a number to another species, since playing on would spoil saves.
 */
export function watchPacks(client: Client, game: Game, fingerprint: string): Promise<SetupError> {
  let lookedAt = Number.NEGATIVE_INFINITY;
  let reported = fingerprint;
  return new Promise((resolve) => {
    async function look(): Promise<void> {
      const meanings = await game.store.peek(speciesMeanings, MEANINGS_ID);
      const latest = meanings?.packs?.fingerprint ?? fingerprint;
      if (!meanings || latest === reported) return;
      reported = latest;
      if (latest === fingerprint) return;
      if (changesBetween(meanings.species, allKnownSpecies(game.catalog)).length > 0) {
        resolve(
          new SetupError('Another process has started with other species under these numbers.', GIVE_ALL_THE_SAME),
        );
      } else game.log.error(`Another process has started with other packs. ${GIVE_ALL_THE_SAME}`);
    }

    client.on(Events.InteractionCreate, () => {
      if (game.now() - lookedAt < MINUTE) return;
      lookedAt = game.now();
      look().catch((error: unknown) => game.log.warn({ err: error }, 'The packs of other processes were not checked'));
    });
  });
}

/**
 * A trainer's `badges` counts the first league, so the league that was first stays first. If it is gone, a new one takes
 * its badges, as when its region was renamed. A league that has badges of its own cannot.
 */
export function keepFirstLeague(content: Content, before: readonly string[] = []): Content {
  const { leagues } = content;
  const first =
    leagues.find(({ region }) => region === before[0]) ?? leagues.find(({ region }) => !before.includes(region));
  if (!first) {
    throw new SetupError(
      `The packs no longer have the ${before[0]} League, whose badges would count in another league.`,
      `Nothing was changed. Keep species in ${before[0]}, or give it a league in leagues.json.`,
    );
  }
  return first === leagues[0]
    ? content
    : { ...content, leagues: [first, ...leagues.filter((league) => league !== first)] };
}
