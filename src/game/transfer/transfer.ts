import { dayOf } from '../../engine/calendar.ts';
import { type Pokemon, strongestFirst } from '../../engine/collection/pokemon.ts';
import { recordDeed } from '../../engine/profile/quests.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import { speciesOf } from '../../engine/species.ts';
import { type Protection, protectionsOf, TRANSFER_CANDY } from '../../engine/transfer/protection.ts';
import { readBox, removeFromBox } from '../collection/box.ts';
import { findHeld } from '../collection/browse-box.ts';
import { addCandy, readEntry } from '../collection/dex.ts';
import { type Held, held, type Page, pageOf } from '../collection/listing.ts';
import { type Holding, holdingsOf } from '../collection/suggestions.ts';
import type { Visit } from '../game.ts';
import { play } from '../play.ts';
import type { Turn } from '../turn.ts';

const MENU_SIZE = 25;
const RECEIPTS_KEPT = 10;
const NEAREST_CPS = 5;

export interface TransferRequest {
  species: string | null;
  cp: number | null;
  page: number;
}

type Stage =
  | { stage: 'species'; choices: Page<Holding> }
  | { stage: 'pokemon'; choices: Page<Held>; species: number | null; cp: number | null }
  | { stage: 'confirm'; pokemon: Held; protections: Protection[] }
  | { stage: 'sent'; pokemon: Held; candies: number; questDone: boolean };

/** `transferred` is the trainer's count so far, which Cancel hands back to {@link sentSince}. */
export type TransferView = Stage & { transferred: number };
type Result = TransferView | Refusal;

function playTransfer(visit: Visit, work: (turn: Turn) => Promise<Stage | Refusal>): Promise<Result> {
  return play(visit, async (turn) => {
    const stage = await work(turn);
    return isRefused(stage) ? stage : { ...stage, transferred: turn.trainer.transferred };
  });
}

/** Cancel can come too late, as when Discord lost the reply to Transfer, and must not then say that nobody was sent. */
export function sentSince(visit: Visit, transferred: number): Promise<number> {
  return play(visit, async ({ trainer }) => Math.max(0, trainer.transferred - transferred));
}

/** What a screen showed of a Pokémon, and warned of. It is sent only while all of that still holds. */
export function sealOf({ number, cp }: Pokemon, protections: readonly Protection[] = []): string {
  return [number, cp, ...protections.map(([initial]) => initial)].join('.');
}

/** Sends Pokémon to the Professor and pays for each. Says whether that completed a quest. */
export async function sendAway(turn: Turn, leaving: readonly Pokemon[]): Promise<boolean> {
  await removeFromBox(turn, leaving);
  turn.trainer.transferred += leaving.length;
  for (const holding of holdingsOf(turn, leaving)) await addCandy(turn, holding, holding.count * TRANSFER_CANDY);
  return recordDeed(turn.trainer.quests, dayOf(turn.now), 'transfer', leaving.length);
}

async function sendOrAsk(turn: Turn, pokemon: Pokemon, seal: string): Promise<Stage> {
  const protections = protectionsOf(pokemon, turn.trainer.team);
  const shown = held(turn, pokemon);
  if (seal !== sealOf(pokemon, protections)) return { stage: 'confirm', pokemon: shown, protections };
  const questDone = await sendAway(turn, [pokemon]);
  return { stage: 'sent', pokemon: shown, candies: (await readEntry(turn, pokemon.number))?.candies ?? 0, questDone };
}

export function transferById(visit: Visit, id: string, seal: string): Promise<Result> {
  return playTransfer(visit, async (turn): Promise<Stage | Refusal> => {
    const pokemon = (await readBox(turn)).find((one) => one.id === id);
    return pokemon ? sendOrAsk(turn, pokemon, seal) : { refused: 'gone' };
  });
}

/** Acts at once when given both a species and a CP, and otherwise asks for what is missing. */
export function transfer(visit: Visit, { species, cp, page }: TransferRequest): Promise<Result> {
  return playTransfer(visit, async (turn): Promise<Stage | Refusal> => {
    const { game, trainer } = turn;
    if (trainer.receipts.includes(visit.interactionId)) return { refused: 'already-done' };
    const found = await findHeld(turn, species);
    if (isRefused(found)) return found;
    if (species === null && cp === null)
      return { stage: 'species', choices: pageOf(holdingsOf(turn, found), page, MENU_SIZE, (one) => one) };

    // Of several with the same CP, the one to go is the one that its trainer would miss least.
    const dearness = (one: Pokemon): number =>
      2 * protectionsOf(one, trainer.team).length + Number(one.nickname !== undefined);
    const matches = found
      .filter((one) => cp === null || one.cp === cp)
      .sort((a, b) => a.cp - b.cp || dearness(a) - dearness(b) || strongestFirst(b, a));
    const [first] = matches;
    if (!first) {
      const nearest = [...new Set(found.map((one) => one.cp))].sort(
        (a, b) => Math.abs(a - Number(cp)) - Math.abs(b - Number(cp)),
      );
      const name = species !== null && found[0] ? speciesOf(game.catalog, found[0]).name : null;
      return { refused: 'no-such-cp', name, cp: Number(cp), held: nearest.slice(0, NEAREST_CPS).sort((a, b) => a - b) };
    }
    if (species === null || cp === null) {
      return {
        stage: 'pokemon',
        choices: pageOf(matches, page, MENU_SIZE, (one) => held(turn, one)),
        species: species === null ? null : first.number,
        cp,
      };
    }
    trainer.receipts = [...trainer.receipts, visit.interactionId].slice(-RECEIPTS_KEPT);
    return sendOrAsk(turn, first, sealOf(first));
  });
}
