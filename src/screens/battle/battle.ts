// The screen that /battle, /gym and /daily share.
import { type Battle, front, isOver, previewAttack } from '../../engine/battle/battle.ts';
import { classicRules, DAMAGE } from '../../engine/battle/classic-rules.ts';
import { bestReplacement } from '../../engine/battle/fight-on.ts';
import { toArray } from '../../engine/linked-list.ts';
import { paymentLine } from '../coins/payment.ts';
import { button, row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { homeButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { bold, lines } from '../text.ts';
import type { Arena } from './arena.ts';
import { battleControls } from './battle-controls.ts';
import { benchEntry, fighterName, frontLine, MARKERS, newsLine, teamField } from './fighters.ts';
import { type Corner, cornerOf, fightPicture } from './picture.ts';

const SIDE_MARKERS = { player: MARKERS[0], cpu: MARKERS[1] };

function cornersOf({ teams, phase }: Battle): [Corner, Corner] {
  const hasFront = phase !== 'replacing' && phase !== 'forfeited';
  return [cornerOf(toArray(teams.player), hasFront), cornerOf(toArray(teams.cpu))];
}

function newsOf({ battle: { news, opening }, hidesNews }: Arena, reader: Reader): string {
  if (hidesNews) return '';
  return lines(...news.map((event) => newsLine(reader, SIDE_MARKERS[event.side], event, opening[event.side])));
}

/** In a gym the picture alone shows the bench. Under the classic rules every point of health counts, so it is listed. */
function cornerLines({ rules }: Arena, reader: Reader, marker: string, { front: fighter, bench }: Corner): string {
  if (rules !== classicRules) return fighter ? frontLine(reader, marker, fighter) : '';
  const benchList = reader.t('fight.waiting', { fighters: bench.map((one) => benchEntry(reader, one)).join(', ') });
  if (!fighter) return `-# ${marker} ${benchList}`;
  return lines(frontLine(reader, marker, fighter), bench.length > 0 && `-# ${benchList}`);
}

function advantageLine({ battle, rules, opponent }: Arena, { t }: Reader): string {
  const own = front(battle, 'player');
  const foe = front(battle, 'cpu');
  const ownEffect = rules.hit(own, foe, 'player').effect;
  const foeEffect = rules.hit(foe, own, 'cpu').effect;
  if (ownEffect > foeEffect) return t('fight.edge.own');
  if (ownEffect < foeEffect) return t('fight.edge.foe', { opponent });
  return t(ownEffect > 1 ? 'fight.edge.both' : 'fight.edge.neither');
}

function attackForecast({ battle, rules, opponent }: Arena, { t }: Reader): string {
  const [attack, answer] = previewAttack(battle, rules);
  const dealt = attack?.kind === 'hit' ? attack.damage : 0;
  if (answer?.kind === 'hit') return t('fight.next.exchange', { dealt, taken: answer.damage });
  if (answer?.kind === 'enter') return t('fight.next.foeSwaps', { dealt, opponent });
  return t('fight.next.knockout', { dealt });
}

/** What the player is being asked, or else what an attack would do. */
function prompt(arena: Arena, reader: Reader): string {
  const { battle, panel, rules, opponent, remark } = arena;
  const { t } = reader;
  if (panel === 'forfeit') return arena.forfeitQuestion ?? t('fight.ask.forfeit');
  if (battle.phase === 'replacing') {
    const name = bold(fighterName(reader, bestReplacement(battle, rules)));
    return lines(t('fight.ask.replace'), t('fight.willSend', { name }), remark);
  }
  if (panel === 'swap') return t(rules.swapDrawsAttack ? 'fight.ask.costlySwap' : 'fight.ask.swap', { opponent });
  const tip = battle.step === 0 && t('fight.fightOnTip');
  return lines(advantageLine(arena, reader), attackForecast(arena, reader), remark, tip);
}

function resultTitle({ battle: { phase, rounds: round }, opponent }: Arena, { t }: Reader): string {
  if (phase === 'won') return t('fight.won', { round });
  if (phase === 'lost') return t('fight.lost', { opponent, round });
  return t('fight.forfeited', { opponent });
}

function resultScreen(arena: Arena, reader: Reader): Screen {
  const { battle, note, payment } = arena;
  const won = battle.phase === 'won';
  const description = lines(
    note && reader.t(`fight.note.${note}`),
    newsOf(arena, reader),
    '',
    arena.remark,
    payment && paymentLine(reader, payment),
    arena.questDone && reader.t('shared.questDone'),
  );
  return {
    embed: {
      author: { name: arena.heading },
      title: resultTitle(arena, reader),
      description: description || undefined,
      color: won ? COLOURS.gold : COLOURS.grey,
    },
    picture: fightPicture(reader, ...cornersOf(battle), won),
    rows: [row(...arena.afterwards, homeButton(reader))],
  };
}

function teamsScreen({ battle, rules, heading, opponent, control }: Arena, reader: Reader): Screen {
  const { t } = reader;
  return {
    embed: {
      author: { name: heading },
      fields: [
        teamField(reader, t('fight.ownTeam'), toArray(battle.teams.player)),
        teamField(reader, t('fight.foeTeam', { opponent }), toArray(battle.teams.cpu)),
      ],
      color: reader.colourOf(front(battle, 'cpu')),
      footer: rules === classicRules ? { text: t('fight.legend', { damage: DAMAGE.strong }) } : undefined,
    },
    rows: [row(button(control('moves'), t('shared.back')))],
  };
}

export function battleScreen(arena: Arena, reader: Reader): Screen {
  const { battle, note } = arena;
  if (isOver(battle)) return resultScreen(arena, reader);
  if (arena.panel === 'teams') return teamsScreen(arena, reader);

  const [own, foe] = cornersOf(battle);
  const paragraphs = [
    note ? reader.t(`fight.note.${note}`) : newsOf(arena, reader),
    lines(cornerLines(arena, reader, SIDE_MARKERS.player, own), cornerLines(arena, reader, SIDE_MARKERS.cpu, foe)),
    prompt(arena, reader),
  ];
  return {
    embed: {
      author: { name: arena.heading },
      title: reader.t('fight.round', { round: battle.rounds + 1 }),
      description: paragraphs.join('\n\n').trim(),
      color: reader.colourOf(front(battle, 'cpu')),
    },
    picture: fightPicture(reader, own, foe),
    rows: battleControls(arena, reader),
  };
}
