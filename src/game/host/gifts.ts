import { findSpecies } from '../../content/names.ts';
import { meetWild } from '../../engine/catching/wild.ts';
import { markCaught } from '../../engine/collection/pokedex.ts';
import { GIFTS_KEPT, type Gift } from '../../engine/host/gifts.ts';
import type { Guest } from '../../engine/meeting.ts';
import { HOST_SCOPE } from '../../engine/powers/actions.ts';
import type { Prize } from '../../engine/powers/host-deeds.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import { refOf } from '../../engine/species.ts';
import { keepReceipt } from '../../engine/trainer.ts';
import { giftLists } from '../../store/records/host.ts';
import { trainers } from '../../store/records/trainer.ts';
import { earnCoins, spendCoins } from '../coins/coins.ts';
import { addToBox, hasRoom, removeFromBox } from '../collection/box.ts';
import { editEntry } from '../collection/dex.ts';
import { escrowsIn } from '../escrow.ts';
import type { Visit } from '../game.ts';
import { type Page, pageOf } from '../paging.ts';
import type { Invitee } from '../partners/partners.ts';
import { play } from '../play.ts';
import { isRecorded, recordAction } from '../powers/action-log.ts';
import { giveItem, takeBackItem } from '../shop/bag.ts';
import type { Turn } from '../turn.ts';
import { type GiftState, stateOf } from './gift-state.ts';

const GIFTS_PER_PAGE = 25;

export interface GiftView {
  trainer: Guest;
  gift: Gift;
  state: GiftState;
  /** What the move that led here did. */
  outcome?: { kind: 'gave' | 'took-back'; prize: Prize } | { kind: 'nothing-taken' };
}

export interface GiftListView extends Page<Gift> {
  trainer: Guest;
}

/** A move on another trainer's save. It does not count as their having played in the host's server. */
function playAs<T>(visit: Visit, { id, name }: Guest, work: (turn: Turn) => Promise<T>): Promise<T> {
  return play({ ...visit, user: { id, name }, serverId: null }, work);
}

async function viewGift(turn: Turn, gift: Gift, outcome?: GiftView['outcome']): Promise<GiftView> {
  const { id, name } = turn.trainer;
  return { trainer: { id, name }, gift, state: await stateOf(turn, gift), outcome };
}

async function handOver(turn: Turn, gift: Gift): Promise<void> {
  const { prize, at } = gift;
  if (prize.kind === 'item') return giveItem(turn, prize.item, prize.count);
  if (prize.kind === 'coins') {
    await earnCoins(turn, 'gift', prize.count);
    return;
  }
  const { cp, shiny } = prize;
  gift.pokemonId = turn.game.newId();
  const origin = { how: 'gift', at } as const;
  await addToBox(turn, { id: gift.pokemonId, ...refOf(prize), cp, at, origin, ...(shiny && { shiny }) });
  markCaught(turn.trainer, await editEntry(turn, prize), prize.form, shiny);
}

export async function give(visit: Visit, recipient: Invitee, prize: Prize): Promise<GiftView | Refusal> {
  if (recipient.bot) return { refused: 'not-a-person' };
  return playAs(visit, recipient, async (turn): Promise<GiftView | Refusal> => {
    const { tx, trainer, now } = turn;
    const earlier = (await tx.get(giftLists, trainer.id)) ?? [];
    if (await isRecorded(tx, visit, HOST_SCOPE)) {
      const given = earlier.find(({ id }) => id === visit.interactionId);
      return given ? viewGift(turn, given, { kind: 'gave', prize: given.prize }) : { refused: 'already-done' };
    }
    if (prize.kind === 'pokemon' && !hasRoom(turn)) return { refused: 'their-box-full', name: trainer.name };

    const gift: Gift = { id: visit.interactionId, at: now, prize, takenBack: 0 };
    await handOver(turn, gift);
    tx.set(giftLists, trainer.id, [gift, ...earlier].slice(0, GIFTS_KEPT));
    // Somebody who has never played becomes a stored trainer by this, so that their coins or items have an owner.
    keepReceipt(trainer, gift.id);
    await recordAction(tx, visit, HOST_SCOPE, { deed: { kind: 'gave', prize }, to: recipient });
    return viewGift(turn, gift, { kind: 'gave', prize });
  });
}

/** With no `cp`, it gets one as a wild Pokémon does. */
export async function givePokemon(
  visit: Visit,
  recipient: Invitee,
  wanted: { species: string; shiny: boolean; cp: number | null },
): Promise<GiftView | Refusal> {
  const { game } = visit;
  const species = findSpecies(game.content.words, game.catalog.withForms, wanted.species);
  if (isRefused(species)) return species;
  const cp = wanted.cp ?? meetWild(game.newDice(), game.content, species).cp;
  return give(visit, recipient, { kind: 'pokemon', ...refOf(species), cp, shiny: wanted.shiny });
}

export async function listGifts({ game }: Visit, trainer: Guest, page: number): Promise<GiftListView> {
  const gifts = (await game.store.peek(giftLists, trainer.id)) ?? [];
  return { trainer, ...pageOf(gifts, page, GIFTS_PER_PAGE) };
}

async function onGift(
  visit: Visit,
  trainerId: string,
  giftId: string,
  work: (turn: Turn, gift: Gift) => Promise<GiftView>,
): Promise<GiftView | Refusal> {
  const holder = await visit.game.store.peek(trainers, trainerId);
  if (!holder) return { refused: 'no-such-gift' };
  return playAs(visit, holder, async (turn): Promise<GiftView | Refusal> => {
    const gifts = await turn.tx.get(giftLists, trainerId);
    const gift = gifts?.find(({ id }) => id === giftId);
    return gift ? work(turn, gift) : { refused: 'no-such-gift' };
  });
}

export function openGift(visit: Visit, trainerId: string, giftId: string): Promise<GiftView | Refusal> {
  return onGift(visit, trainerId, giftId, viewGift);
}

/** Gives what it took, or undefined if none of the gift is within reach. Nothing is taken from another trainer. */
async function reclaim(turn: Turn, { prize }: Gift, state: GiftState): Promise<Prize | undefined> {
  if (state.is === 'in-box') {
    await removeFromBox(turn, [state.pokemon]);
    return prize;
  }
  if (state.is === 'listed') {
    for (const escrow of escrowsIn(turn.game)) await escrow.remove(turn, state.pokemon.id);
    return prize;
  }
  if (state.is !== 'held' || prize.kind === 'pokemon') return undefined;
  if (prize.kind === 'item') await takeBackItem(turn, prize.item, state.count);
  else await spendCoins(turn, 'gift-taken-back', state.count);
  return { ...prize, count: state.count };
}

/** `step` is how much had been taken back when the button was drawn, so that it acts once. */
export function takeGiftBack(
  visit: Visit,
  trainerId: string,
  { activity, step }: { activity: string; step: number },
): Promise<GiftView | Refusal> {
  return onGift(visit, trainerId, activity, async (turn, gift) => {
    if (step !== gift.takenBack) return viewGift(turn, gift, { kind: 'nothing-taken' });
    const prize = await reclaim(turn, gift, await stateOf(turn, gift));
    if (!prize) return viewGift(turn, gift, { kind: 'nothing-taken' });
    await turn.tx.edit(giftLists, trainerId);
    gift.takenBack += prize.kind === 'pokemon' ? 1 : prize.count;
    const deed = { kind: 'took-back', prize } as const;
    await recordAction(turn.tx, visit, HOST_SCOPE, { deed, to: turn.trainer });
    return viewGift(turn, gift, deed);
  });
}
