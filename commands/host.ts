import { type Answer, type Command, type Options, readerFor, refuse, show } from '../src/discord/command.ts';
import { inviteeOf } from '../src/discord/visit.ts';
import { ITEM_IDS } from '../src/engine/items.ts';
import type { Guest } from '../src/engine/meeting.ts';
import { HOST_SCOPE } from '../src/engine/powers/actions.ts';
import type { Visit } from '../src/game/game.ts';
import { banTrainer, checkBans, mendBans, unbanTrainer } from '../src/game/host/bans.ts';
import { endEvent, startEvent, suggestFeatured, viewEvent } from '../src/game/host/event.ts';
import { give, givePokemon, listGifts, openGift, takeGiftBack } from '../src/game/host/gifts.ts';
import { guestWithId, inspectTrainer } from '../src/game/host/inspect.ts';
import type { Invitee } from '../src/game/partners/partners.ts';
import { readActions } from '../src/game/powers/action-log.ts';
import { listSuspects } from '../src/game/rhythm/rhythm.ts';
import { viewUsage } from '../src/game/usage/usage.ts';
import { speciesChoices } from '../src/screens/collection/choices.ts';
import { banScreen, mendedBansScreen } from '../src/screens/host/bans.ts';
import { dealingsFields, dealingsScreen } from '../src/screens/host/dealings.ts';
import { eventScreen, featuredChoices } from '../src/screens/host/event.ts';
import { giftListScreen, giftScreen } from '../src/screens/host/gifts.ts';
import { inspectionScreen, suspectsScreen } from '../src/screens/host/inspect.ts';
import { hostLogScreen } from '../src/screens/host/log.ts';
import { usageScreen } from '../src/screens/host/usage.ts';
import type { VerbOf } from '../src/screens/verbs.ts';
import { hostDefinition } from './host-definition.ts';

const inspect = (visit: Visit, guest: Guest) =>
  inspectTrainer(visit, guest, (turn) => dealingsFields(turn, readerFor(visit)));

const trainerIn = (visit: Visit, options: Options): Invitee => inviteeOf(visit.game, options.getUser('trainer', true));

const SUBCOMMANDS: Record<string, (visit: Visit, options: Options) => Promise<Answer>> = {
  give(visit, options) {
    const species = options.getString('species', true);
    const wanted = { species, shiny: options.getBoolean('shiny') ?? false, cp: options.getInteger('cp') };
    return show(visit, givePokemon(visit, trainerIn(visit, options), wanted), giftScreen);
  },
  coins(visit, options) {
    const count = options.getInteger('amount', true);
    return show(visit, give(visit, trainerIn(visit, options), { kind: 'coins', count }), giftScreen);
  },
  async item(visit, options) {
    const item = ITEM_IDS.find((id) => id === options.getString('item'));
    if (!item) return refuse(visit, { refused: 'bad-choice' });
    const count = options.getInteger('amount') ?? 1;
    return show(visit, give(visit, trainerIn(visit, options), { kind: 'item', item, count }), giftScreen);
  },
  gifts: (visit, options) => show(visit, listGifts(visit, trainerIn(visit, options), 0), giftListScreen),
  inspect: (visit, options) => show(visit, inspect(visit, trainerIn(visit, options)), inspectionScreen),
  suspects: (visit) => show(visit, listSuspects(visit, 0), suspectsScreen),
  ban(visit, options) {
    const reason = options.getString('reason', true);
    return show(visit, banTrainer(visit, trainerIn(visit, options), reason, options.getInteger('days')), banScreen);
  },
  unban: (visit, options) =>
    show(visit, unbanTrainer(visit, trainerIn(visit, options), options.getString('reason') ?? ''), banScreen),
  event(visit, options) {
    const request = {
      featured: options.getString('featured'),
      shinyFactor: options.getInteger('shiny'),
      coinFactor: options.getInteger('coins'),
      hours: options.getInteger('hours'),
    };
    const onlyLooks = Object.values(request).every((value) => value === null);
    return show(visit, onlyLooks ? viewEvent(visit) : startEvent(visit, request), eventScreen);
  },
  usage: (visit) => show(visit, viewUsage(visit), usageScreen),
  log: (visit) => show(visit, readActions(visit.game, HOST_SCOPE, 0), hostLogScreen),
};

export const hostCommand: Command<VerbOf<'host'>> = {
  definition: hostDefinition,
  audience: 'private',
  anywhere: true,
  power: 'host',
  async run(visit, options) {
    const damage = await checkBans(visit.game);
    if (damage) return refuse(visit, damage);
    const run = SUBCOMMANDS[options.getSubcommand()];
    return run ? run(visit, options) : refuse(visit, { refused: 'bad-choice' });
  },
  async suggest(visit, options) {
    const { name, value } = options.getFocused(true);
    const reader = readerFor(visit);
    if (name === 'featured') return featuredChoices(reader, suggestFeatured(visit, value));
    return speciesChoices(reader, value);
  },
  presses: {
    mend: (visit) => show(visit, mendBans(visit), mendedBansScreen),
    gifts: async (visit, { activity, argument }) =>
      show(visit, listGifts(visit, await guestWithId(visit, activity), Number(argument)), giftListScreen),
    gift: (visit, { activity, values: [giftId = ''] }) => show(visit, openGift(visit, activity, giftId), giftScreen),
    'take-back': (visit, press) => show(visit, takeGiftBack(visit, press.argument, press), giftScreen),
    inspect: async (visit, { values: [id = ''] }) =>
      show(visit, inspect(visit, await guestWithId(visit, id)), inspectionScreen),
    dealings: async (visit, { activity }) =>
      show(visit, inspect(visit, await guestWithId(visit, activity)), dealingsScreen),
    suspects: (visit, { argument }) => show(visit, listSuspects(visit, Number(argument)), suspectsScreen),
    'end-event': (visit, { activity }) => show(visit, endEvent(visit, activity), eventScreen),
    log: (visit, { argument }) => show(visit, readActions(visit.game, HOST_SCOPE, Number(argument)), hostLogScreen),
  },
};
