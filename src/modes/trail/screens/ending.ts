import { paymentLine } from '../../../screens/coins/payment.ts';
import { button, row } from '../../../screens/controls.ts';
import { COLOURS } from '../../../screens/looks.ts';
import { homeButton } from '../../../screens/navigation.ts';
import { type Reader, readerOf } from '../../../screens/reader.ts';
import type { Screen } from '../../../screens/screen.ts';
import { lines, plain } from '../../../screens/text.ts';
import type { Epitaph } from '../moves/epitaphs.ts';
import type { TrailView } from '../moves/view.ts';
import { daysToWinter } from '../rules/conditions.ts';
import type { Ending, Fate } from '../rules/expedition.ts';
import { NAME_LENGTH } from '../rules/muster.ts';
import { countAlive } from '../rules/party.ts';
import { VOTES_FOR_FULL_SHARE } from '../rules/reward.ts';
import { isLost, type Score, scoreOf } from '../rules/score.ts';
import { themeText } from '../theme-words.ts';
import { newsOf } from './news.ts';
import { controlOf, paragraphs, smallPrint } from './parts.ts';
import { mapPicture } from './pictures.ts';
import { listedNameLength, partyAtAGlance } from './status.ts';
import { boldName, nameOf, phrases } from './words.ts';

const FATE_COLOURS: Record<Fate, number> = {
  arrived: COLOURS.gold,
  winter: COLOURS.blue,
  perished: COLOURS.red,
  'gave-up': COLOURS.grey,
};

function fateWords({ theme }: TrailView, reader: Reader, fate: Fate): { title: string; text: string } {
  const { t } = reader;
  if (fate === 'arrived')
    return { title: themeText(theme, reader, 'arrived'), text: themeText(theme, reader, 'arrival') };
  return { title: t(`trail.ending.${fate}.title`), text: t(`trail.ending.${fate}.text`) };
}

function scoreLines({ sight, theme }: TrailView, reader: Reader, { parts, multiplier, total }: Score): string {
  const { t } = reader;
  const { party } = sight.vehicle;
  const profession = themeText(theme, reader, `profession.${sight.profession}`);
  const facts = { alive: countAlive(party), size: party.length, days: daysToWinter(sight) };
  return lines(
    t('trail.ending.score', { total }),
    smallPrint(
      phrases(
        ...parts.map((part) => t(`trail.ending.points.${part.for}`, { ...facts, points: part.points })),
        themeText(theme, reader, `multiplier.${sight.profession}`, { multiplier, profession }),
      ),
    ),
  );
}

function recordLine({ t }: Reader, total: number, best: number): string | undefined {
  if (best === 0) return total > 0 ? t('trail.ending.firstScore') : undefined;
  return t(total > best ? 'trail.ending.newBest' : 'trail.ending.best', { best });
}

function tombstoneLines(view: TrailView, reader: Reader, epitaph: string | null): string | undefined {
  const { t } = reader;
  const [leader] = view.sight.vehicle.party;
  if (!leader) return undefined;
  const words = plain(epitaph ?? themeText(view.theme, reader, 'epitaph'));
  return lines(
    t('trail.ending.tombstone', { name: boldName(view, reader, leader, NAME_LENGTH), epitaph: words }),
    smallPrint(t('trail.ending.tombstoneNote')),
  );
}

function shareLines(view: TrailView, reader: Reader, { coins, shares }: Ending): string {
  const { t } = reader;
  const paidRiders = shares.flatMap(({ member, paid }) => {
    const rider = view.sight.vehicle.party[member];
    if (!rider) return [];
    return t('trail.ending.share', { name: nameOf(view, reader, rider, listedNameLength(view)), paid });
  });
  return smallPrint(
    paidRiders.length > 0 && t('trail.ending.shares', { shares: phrases(...paidRiders) }),
    shares.some(({ full }) => full !== coins?.full) && t('trail.ending.votesPay', { votes: VOTES_FOR_FULL_SHARE }),
    shares.some(({ paid, full }) => paid < full) && t('trail.ending.sharesTapered'),
  );
}

function coinLines(view: TrailView, reader: Reader, ending: Ending): string | undefined {
  if (!ending.coins?.full) return undefined;
  return lines(paymentLine(reader, ending.coins), shareLines(view, reader, ending));
}

export function endingScreen(view: TrailView, reader: Reader, ending: Ending): Screen {
  const { fate, formerBest, candy, epitaph } = ending;
  const { t } = reader;
  const { party, miles, days, name } = view.sight.vehicle;
  const { title, text } = fateWords(view, reader, fate);
  const score = scoreOf(view.sight);
  const lost = isLost(view.sight);
  const control = controlOf(view);
  const candies = candy.map((one) =>
    t('trail.ending.candy', { count: one.amount, species: plain(reader.speciesName(one)) }),
  );
  return {
    embed: {
      author: { name: phrases(name, t('trail.ending.when', { day: days, miles })) },
      title,
      color: FATE_COLOURS[fate],
      description: paragraphs(
        lines(newsOf(view, reader), text, fate === 'arrived' && partyAtAGlance(view, reader)),
        lost && tombstoneLines(view, reader, epitaph),
        lines(
          scoreLines(view, reader, score),
          recordLine(reader, score.total, formerBest),
          candies.length > 0 && `🍬 ${reader.allOf(candies)}`,
          coinLines(view, reader, ending),
          view.questDone && t('shared.questDone'),
          lost && party.some(({ pokemon }) => pokemon) && t('trail.ending.pokemonSafe'),
        ),
      ),
    },
    picture: mapPicture(view, reader),
    rows: [
      row(lost && button(control('ask-epitaph'), t('trail.ending.writeEpitaph'), { style: 'primary', emoji: '🪦' })),
      row(
        button(control('again'), t('trail.ending.playAgain'), { style: 'success', emoji: '🧭' }),
        homeButton(readerOf(view.leaderId, reader, reader.setup)),
      ),
    ],
  };
}

/** For an epitaph that was written after its ending had been replaced by a later expedition. */
export function lateEpitaphScreen({ epitaph }: Epitaph, { t }: Reader): Screen {
  if (epitaph === null) return { content: t('trail.ending.epitaphCleared') };
  return { content: t('trail.ending.epitaphSaved', { epitaph: plain(epitaph) }) };
}
