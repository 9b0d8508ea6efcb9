import { ENGLISH } from '../../../content/languages.ts';
import { unanswered } from '../../../engine/encounter.ts';
import type { Setup } from '../../../game/game.ts';
import { eraseTrainerFrom, type PersonalData } from '../../../game/personal-data.ts';
import type { Turn } from '../../../game/turn.ts';
import { unlessUnreadable } from '../../../game/unreadable.ts';
import { FORMAT_1_NAMES, FORMAT_1_UNNAMED } from '../migrations.ts';
import { expeditions, graveyards, traces } from '../records.ts';
import { type Expedition, sightOf } from '../rules/expedition.ts';
import { travellerDefault } from '../rules/muster.ts';
import type { Person } from '../rules/person.ts';
import { personName, themeName } from '../theme-words.ts';
import { themeOf } from '../themes.ts';
import { disband, unseat } from './riders.ts';
import { forgetGraveyard } from './tombstone-removal.ts';

const GRAVEYARDS_PER_MOVE = 25;

/** An export spells out the default names and the vehicle's type, in English, although a save does not hold them. */
function exportExpedition(setup: Setup, expedition: Expedition): object {
  const { halt, vehicle } = expedition;
  const theme = themeOf(setup, expedition.theme);
  const english = setup.content.words.languageFor(ENGLISH);
  const defaultNameAt = (place: number): string => personName(theme, english, place, expedition.cast);
  const type = FORMAT_1_NAMES[theme.id]?.vehicle ?? themeName(theme, english, 'vehicle');

  function nameOf({ name, pokemon, defaultName }: Person): string {
    if (name !== null) return name;
    if (pokemon) return pokemon.name;
    return defaultNameAt(defaultName ?? 0);
  }

  const party = vehicle.party.map((person) => {
    const { riderId, ...member } = person;
    return { ...member, name: nameOf(person), rider: riderId !== null };
  });
  return {
    ...sightOf(expedition),
    travellerNames: expedition.travellerNames.map(
      (name, place) => name ?? defaultNameAt(travellerDefault(expedition, theme, place)),
    ),
    halt: halt?.kind === 'wild' ? { ...halt, wild: unanswered(halt.wild) } : halt,
    vehicle: { ...vehicle, type, party },
  };
}

/** A rider's own part of somebody else's expedition. */
function exportSeat({ vehicle, poll, ending }: Expedition, trainerId: string): object | undefined {
  const position = vehicle.party.findIndex(({ riderId }) => riderId === trainerId);
  const seat = vehicle.party[position];
  if (!seat) return undefined;
  const vote = poll.votes.find(({ member }) => member === position);
  return {
    name: seat.name,
    health: seat.health,
    ill: seat.ill,
    vote: vote ? { kind: vote.kind, choice: vote.choice } : null,
    timesVoted: poll.turnout[position],
    coins: ending?.shares.find(({ member }) => member === position)?.paid ?? 0,
  };
}

/** All that the trail stores about this trainer, without the dice, hidden cells, an open answer or other players' ids. */
async function exportTrail({ game, tx, trainer }: Turn): Promise<object> {
  const expedition = await tx.get(expeditions, trainer.id);
  const own = await tx.get(traces, trainer.id);
  const tombstones: object[] = [];
  for (const graveyard of own?.graveyards ?? []) {
    const stones = (await tx.get(graveyards, graveyard)) ?? [];
    for (const stone of stones.filter(({ trainerId }) => trainerId === trainer.id)) {
      tombstones.push({ graveyard, ...stone, name: stone.name ?? FORMAT_1_UNNAMED });
    }
  }
  const ridingWith: object[] = [];
  for (const leaderId of own?.leaders ?? []) {
    const theirs = await unlessUnreadable(game, tx.get(expeditions, leaderId));
    const seat = theirs && exportSeat(theirs, trainer.id);
    if (seat) ridingWith.push({ leaderId, ...seat });
  }
  return { expedition: expedition ? exportExpedition(game, expedition) : null, tombstones, ridingWith };
}

async function leaveSomeGraveyards({ tx, trainer }: Turn): Promise<boolean> {
  const own = await tx.edit(traces, trainer.id);
  if (!own || own.graveyards.length <= GRAVEYARDS_PER_MOVE) return false;
  for (const graveyard of own.graveyards.splice(0, GRAVEYARDS_PER_MOVE))
    await eraseTrainerFrom(tx, graveyards, graveyard, trainer.id);
  return true;
}

/** Deletes this trainer's tombstones, and gives their seat in any other party to a stranger. */
async function forgetTrail(turn: Turn): Promise<void> {
  const { tx, trainer } = turn;
  const own = await tx.get(traces, trainer.id);
  for (const graveyard of own?.graveyards ?? []) await eraseTrainerFrom(tx, graveyards, graveyard, trainer.id);
  for (const leaderId of own?.leaders ?? []) await unseat(turn.game, tx, leaderId, trainer.id);
  const expedition = await tx.get(expeditions, trainer.id);
  if (expedition) await disband(turn, expedition);
}

export const trailData: PersonalData = {
  export: async (turn) => ({ trail: await exportTrail(turn) }),
  eraseAhead: leaveSomeGraveyards,
  erase: forgetTrail,
  eraseFrom: unseat,

  async beforeErasingServer(tx, serverId) {
    const stones = (await tx.get(graveyards, serverId)) ?? [];
    for (const { trainerId } of stones) await forgetGraveyard(tx, serverId, trainerId);
  },
};
