import type { Pokemon } from '../../engine/pokemon.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import { idOf, type SpeciesId, type SpeciesRef, speciesOf } from '../../engine/species.ts';
import { heldBy, keepReceipt } from '../../engine/trainer.ts';
import { fingerprintOf, inSendingOrder, type ReasonToSpare, reasonsToSpare } from '../../engine/transfer/protection.ts';
import { readFielded } from '../battle/fielded.ts';
import { MOST_CHOICES } from '../choices.ts';
import { findInBox, readBox } from '../collection/box.ts';
import { findHeld } from '../collection/browse-box.ts';
import { readEntry } from '../collection/dex.ts';
import { type Held, held } from '../collection/listing.ts';
import { type Holding, holdingsOf } from '../collection/suggestions.ts';
import type { Visit } from '../game.ts';
import { mapPage, type Page, pageOf } from '../paging.ts';
import { play } from '../play.ts';
import type { Turn } from '../turn.ts';
import { openLog } from './log.ts';
import { type Receipt, sendAway } from './send.ts';
import { type RecentTransfer, recentIn } from './undo.ts';

const NEAREST_CPS = 5;

export interface TransferRequest {
  species: string | null;
  cp: number | null;
  page: number;
}

interface Cancellable {
  /** The trainer's count so far, which Cancel hands back. */
  transferred: number;
}

export interface SpeciesMenu extends Cancellable {
  stage: 'species';
  choices: Page<Holding>;
}

export interface PokemonMenu extends Cancellable {
  stage: 'pokemon';
  choices: Page<Held>;
  species: SpeciesId | null;
  cp: number | null;
}

export interface Question extends Cancellable {
  stage: 'confirm';
  pokemon: Held;
  protections: ReasonToSpare[];
}

export interface Sent extends Receipt {
  stage: 'sent';
  pokemon: Held;
  candies: number;
}

export type TransferView =
  SpeciesMenu | PokemonMenu | Question | Sent | { stage: 'empty-box'; recent: RecentTransfer[] };

async function fighterIds(turn: Turn): Promise<string[]> {
  const fighters = await readFielded(turn);
  return fighters.map(({ id }) => id);
}

/** Sends the Pokémon if `fingerprint` still describes it, warnings included, and otherwise asks. */
async function sendOrAsk(turn: Turn, pokemon: Pokemon, fingerprint: string): Promise<Question | Sent> {
  const { transferred } = turn.trainer;
  const protections = reasonsToSpare(pokemon, await fighterIds(turn));
  const shown = held(turn, pokemon);
  if (fingerprint !== fingerprintOf(pokemon, protections)) {
    return { stage: 'confirm', pokemon: shown, protections, transferred };
  }
  const receipt = await sendAway(turn, [pokemon]);
  const entry = await readEntry(turn, pokemon.number);
  return { stage: 'sent', pokemon: shown, candies: entry?.candies ?? 0, ...receipt };
}

export function transferById(visit: Visit, id: string, fingerprint: string): Promise<TransferView | Refusal> {
  return play(visit, async (turn): Promise<TransferView | Refusal> => {
    const pokemon = await findInBox(turn, id);
    if (!pokemon) return { refused: 'gone' };
    return sendOrAsk(turn, pokemon, fingerprint);
  });
}

function noSuchCp(found: readonly Pokemon[], species: SpeciesRef | null, cp: number): Refusal {
  const cps = [...new Set(found.map((one) => one.cp))];
  const nearest = cps.sort((a, b) => Math.abs(a - cp) - Math.abs(b - cp)).slice(0, NEAREST_CPS);
  return { refused: 'no-such-cp', species, cp, nearest: nearest.sort((a, b) => a - b) };
}

/** The first screen: the species held or, when the box is empty, the transfers that can be undone. */
async function openMenu(turn: Turn, page: number): Promise<TransferView | Refusal> {
  const { trainer } = turn;
  const log = await openLog(turn);
  if (heldBy(trainer) > 0) {
    const holdings = holdingsOf(turn, await readBox(turn));
    const choices = pageOf(holdings, page, MOST_CHOICES);
    return { stage: 'species', choices, transferred: trainer.transferred };
  }
  if (log.open.length === 0) return { refused: 'no-pokemon' };
  return { stage: 'empty-box', recent: recentIn(turn, log) };
}

/** Acts at once when given both a species and a CP, and otherwise asks for what is missing. */
export function transfer(visit: Visit, { species, cp, page }: TransferRequest): Promise<TransferView | Refusal> {
  return play(visit, async (turn): Promise<TransferView | Refusal> => {
    const { game, trainer } = turn;
    if (trainer.receipts.includes(visit.interactionId)) return { refused: 'already-done' };
    if (species === null && cp === null) return openMenu(turn, page);

    const found = await findHeld(turn, species);
    if (isRefused(found)) return found;
    const named = species !== null && found[0] ? speciesOf(game.catalog, found[0]) : null;
    const withCp = found.filter((one) => cp === null || one.cp === cp);
    if (cp !== null && withCp.length === 0) return noSuchCp(found, named, cp);

    const matches = inSendingOrder(withCp, await fighterIds(turn));
    const [first] = matches;
    if (first && named && cp !== null) {
      keepReceipt(trainer, visit.interactionId);
      return sendOrAsk(turn, first, fingerprintOf(first));
    }
    const choices = mapPage(pageOf(matches, page, MOST_CHOICES), (one) => held(turn, one));
    return { stage: 'pokemon', choices, species: named && idOf(named), cp, transferred: trainer.transferred };
  });
}
