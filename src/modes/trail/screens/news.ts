import { outcomeLines } from '../../../screens/catching/wild.ts';
import type { Reader } from '../../../screens/reader.ts';
import { bold, lines, plain } from '../../../screens/text.ts';
import type { TrailView } from '../moves/view.ts';
import { CAUSES, type News, type OptionResult } from '../rules/expedition.ts';
import { STARVATION } from '../rules/party.ts';
import { hasPerk, type Perk } from '../rules/perks.ts';
import type { Person } from '../rules/person.ts';
import type { Effect } from '../rules/theme.ts';
import { roomFor } from '../rules/vehicle.ts';
import type { EventData } from '../theme-file.ts';
import { quietText, themeText } from '../theme-words.ts';
import { smallPrint } from './parts.ts';
import { listedNameLength } from './status.ts';
import { boldName, effectWords, eventText, goodsList, sentences } from './words.ts';

const GOOD_HUNT = 120;

type NewsOf<Kind extends News['kind']> = Extract<News, { kind: Kind }>;

function withEffect(view: TrailView, reader: Reader, text: string, effect: Effect, member?: Person): string {
  const words = effectWords(view, reader, effect, member);
  return words ? `${text} *(${words})*` : text;
}

/** News from format 1 does not say who helped, so it is put down to the first companion with the perk. */
function helperIn({ sight }: TrailView, result: OptionResult, perk: Perk | undefined): Person | undefined {
  const { party } = sight.vehicle;
  if (result.helper !== undefined) return party[result.helper];
  return perk && party.find((member) => hasPerk(member, perk));
}

function eventInNews({ sight, theme }: TrailView): EventData | undefined {
  const item = sight.news.find((one) => one.kind === 'event');
  return theme.events.find(({ id }) => id === item?.event);
}

function eventNews(view: TrailView, reader: Reader, item: NewsOf<'event'>): string | undefined {
  const event = eventInNews(view);
  const option = event?.options[item.option];
  if (!event || !option) return undefined;
  const people = { member: view.sight.vehicle.party[item.member], helper: helperIn(view, item, option.perk) };
  const result = `${item.option}.${item.unlucky ? 'unlucky' : 'text'}` as const;
  const parts: string[] = [];
  // An event that asked has shown its opening already. In one that did not, the opening may be all there is to say.
  if (!event.asks) parts.push(eventText(view, reader, event, 'text', people));
  const outcome = eventText(view, reader, event, result, people);
  if (outcome) parts.push(outcome);
  return withEffect(view, reader, `${event.emoji} ${sentences(reader, parts)}`.trimEnd(), item.effect, people.member);
}

function crossingText(view: TrailView, reader: Reader, item: NewsOf<'crossed'>): string {
  const { t } = reader;
  if (item.unlucky) return t('trail.news.swamped');
  if (item.by === 'ford') return t('trail.news.forded');
  if (item.by === 'ferry') return t('trail.news.ferried');
  const swimmer = item.by === 'swim' && helperIn(view, item, 'swim');
  if (swimmer) return themeText(view.theme, reader, 'towed', { helper: boldName(view, reader, swimmer) });
  return themeText(view.theme, reader, 'floated');
}

function huntText(view: TrailView, reader: Reader, { food = 0 }: Effect): string {
  if (roomFor(view.sight.vehicle, 'food') === 0) return reader.t('trail.news.huntFilled');
  return themeText(view.theme, reader, `hunt.${food >= GOOD_HUNT ? 'good' : 'poor'}`);
}

function graveNews({ theme, tombstone }: TrailView, reader: Reader): string {
  const { t } = reader;
  if (!tombstone) return t('trail.news.wornGrave');
  const epitaph = plain(tombstone.epitaph ?? themeText(theme, reader, 'epitaph'));
  return t('trail.news.grave', { name: bold(tombstone.name ?? t('notices.unnamedTrainer')), epitaph });
}

function itemText(view: TrailView, reader: Reader, item: News): string | undefined {
  const { sight, theme } = view;
  const { t } = reader;
  const member = 'member' in item ? sight.vehicle.party[item.member] : undefined;
  switch (item.kind) {
    case 'travelled': {
      const nothingHappened = sight.news.length === 1 && !sight.halt && !sight.ending;
      return nothingHappened ? quietText(theme, reader, sight.cast + sight.route.length) : undefined;
    }
    case 'starved':
      return t('trail.news.starved', { health: STARVATION });
    case 'joined':
    case 'rested':
      return withEffect(view, reader, t(`trail.news.${item.kind}`), item.effect);
    case 'hunted':
      return withEffect(
        view,
        reader,
        `${theme.goodsEmoji.hunting} ${huntText(view, reader, item.effect)}`,
        item.effect,
      );
    case 'treated': {
      if (!member) return undefined;
      const text = themeText(theme, reader, 'treated', { name: boldName(view, reader, member) });
      return withEffect(view, reader, `${theme.goodsEmoji.medicine} ${text}`, { health: item.effect?.health }, member);
    }
    case 'event':
      return eventNews(view, reader, item);
    case 'crossed':
      return withEffect(view, reader, `🌊 ${crossingText(view, reader, item)}`, item.effect, member);
    case 'traded': {
      const values = { goods: goodsList(view, reader, item.goods), money: Math.abs(item.money) };
      return t(item.money < 0 ? 'trail.news.bought' : 'trail.news.sold', values);
    }
    case 'grave':
      return graveNews(view, reader);
    case 'guessed': {
      const species = plain(reader.speciesName(item.wild));
      const headline = t(item.outcome.caughtId ? 'trail.news.caught' : 'trail.news.escaped', { species });
      return lines(headline, outcomeLines(reader, item.wild, item.outcome));
    }
    // These are told together, after the rest.
    case 'fell':
    case 'revived':
      return undefined;
  }
}

function membersIn({ sight }: TrailView, items: readonly { member: number }[]): Person[] {
  return items.flatMap(({ member }) => sight.vehicle.party[member] ?? []);
}

function namesOf(view: TrailView, reader: Reader, members: Person[]): { names: string; count: number } {
  const length = members.length > 1 ? listedNameLength(view) : undefined;
  return {
    names: reader.allOf(members.map((member) => boldName(view, reader, member, length))),
    count: members.length,
  };
}

/** For each cause, one line for the people who died of it, and one for the companions who fainted. */
function fallenLines(view: TrailView, reader: Reader): string[] {
  const falls = view.sight.news.filter((item) => item.kind === 'fell');
  const event = eventInNews(view);
  const told: string[] = [];
  for (const cause of [...CAUSES, undefined]) {
    const ofCause = falls.filter((item) => item.cause === cause);
    const fallen = membersIn(view, ofCause);
    const why = { cause: cause ?? 'unknown', event: event ? eventText(view, reader, event, 'title') : '' };
    const people = fallen.filter(({ pokemon }) => !pokemon);
    const companions = fallen.filter(({ pokemon }) => pokemon);
    if (people.length > 0) told.push(reader.t('trail.news.died', { ...namesOf(view, reader, people), ...why }));
    if (companions.length > 0)
      told.push(reader.t('trail.news.fainted', { ...namesOf(view, reader, companions), ...why }));
  }
  const canBeRevived = !view.sight.ending && membersIn(view, falls).some(({ pokemon }) => pokemon);
  if (canBeRevived) told.push(smallPrint(reader.t('trail.news.revivalHint')));
  return told;
}

/** What the last move did. */
export function newsOf(view: TrailView, reader: Reader): string {
  const { news } = view.sight;
  const revivals = news.filter((item) => item.kind === 'revived');
  const revived = membersIn(view, revivals);
  return lines(
    ...news.map((item) => itemText(view, reader, item)),
    revived.length > 0 && reader.t('trail.news.revived', namesOf(view, reader, revived)),
    ...fallenLines(view, reader),
  );
}
