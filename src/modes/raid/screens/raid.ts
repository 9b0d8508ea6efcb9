// The message that the whole channel shares. Its reader has no id, so anybody may press its controls.

import { pictureOf } from '../../../pictures/picture.ts';
import { HEALTH_STEPS } from '../../../pictures/team-status.ts';
import { controlsOf } from '../../../screens/control-id.ts';
import { type Button, button, row } from '../../../screens/controls.ts';
import { COLOURS, typeNames } from '../../../screens/looks.ts';
import { homeButton, openButton } from '../../../screens/navigation.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { Screen } from '../../../screens/screen.ts';
import { bold, clip, fromNow, lines, plain } from '../../../screens/text.ts';
import type { RaidView } from '../moves/view.ts';
import { drawRaid } from '../picture.ts';
import type { Intent } from '../rules/boss.ts';
import {
  ACTIONS,
  isSpent,
  MOST_MEMBERS,
  partyTurnsLeft,
  type Raid,
  type RaidAction,
  type RaidDeed,
  STARS,
  TURNS_EACH,
} from '../rules/raid.ts';
import { packActionChoice } from './arguments.ts';
import { collectButton } from './reward.ts';

export const ACTION_EMOJI: Record<RaidAction, string> = { attack: '⚔️', 'set-up': '🎯', guard: '🛡️' };

/** A trainer's name is cut to this length, so that their move fits on one line of a phone. */
const SHORT_NAME = 10;
const DEEDS_LISTED = 3;

/** The move that cannot go wrong, whatever a newcomer's team. */
const SAFE_MOVES: Record<Intent, RaidAction> = { rest: 'attack', brace: 'set-up', strike: 'guard' };

function raidPicture({ raid, state, intent }: RaidView, { t, speciesName }: Reader): Screen['picture'] {
  const { boss, deeds } = raid;
  return {
    of: pictureOf(drawRaid, {
      kind: 'raid',
      type: boss.types[0],
      boss: { sprite: boss.sprite },
      health: Math.ceil((HEALTH_STEPS * boss.health) / boss.fullHealth),
      mood: state === 'fighting' ? intent : state,
      party: deeds.toSorted((a, b) => a.seat - b.seat).map(({ pokemon: { sprite, shiny } }) => ({ sprite, shiny })),
    }),
    alt: t(`raid.alt.${state}`, { boss: speciesName(boss) }),
  };
}

function deedLine({ t }: Reader, { trainer, result, damage }: RaidDeed): string {
  const name = bold(clip(trainer.name, SHORT_NAME));
  if (result === 'idle' || result === 'struck') return t(`raid.deed.${result}`, { name });
  return t(`raid.deed.${result}`, { name, damage });
}

function remarkOn({ t, speciesName }: Reader, deed: RaidDeed): string | undefined {
  const pokemon = plain(speciesName(deed.pokemon));
  if (deed.result === 'idle') return t('raid.remark.idle');
  if (deed.result === 'struck') return t('raid.remark.struck', { pokemon });
  if (deed.effect === 1) return undefined;
  return t(deed.effect > 1 ? 'raid.remark.strong' : 'raid.remark.weak', { pokemon });
}

/** Those who moved last, each with their move and the turns that they have left. The newest is at the bottom. */
function partyLines(reader: Reader, { deeds }: Raid): string {
  const [newest] = deeds;
  const remark = newest && remarkOn(reader, newest);
  const listed = deeds
    .slice(0, DEEDS_LISTED)
    .map((deed) => `${deedLine(reader, deed)} · ${reader.t('raid.turnsLeft', { turns: deed.turnsLeft })}`);
  return lines(...listed.toReversed(), remark && `-# ${remark}`);
}

export function intentLine({ t, typeName }: Reader, { raid, intent }: RaidView): string {
  if (intent !== 'strike') return t(`raid.intent.${intent}`);
  const [type] = raid.boss.types;
  if (type === undefined) return t('raid.intent.plainStrike');
  return t('raid.intent.strike', { type: plain(typeName(type)) });
}

function healthLine({ t, figure }: Reader, raid: Raid): string {
  const health = `❤️ **${figure(raid.boss.health)}**/${figure(raid.boss.fullHealth)}\u00a0${t('shared.hp')}`;
  if (raid.members === 0) return health;
  return `${health} · ${t('raid.turnsLeft', { turns: partyTurnsLeft(raid) })}`;
}

function title({ t, speciesName }: Reader, { boss, stars }: Raid): string {
  return t('raid.title', { stars: '★'.repeat(stars), boss: plain(speciesName(boss)) });
}

function bossLine(reader: Reader, { boss, stars }: Raid): string {
  const difficulty = reader.t('raid.difficulty', { stars, most: STARS.length });
  return `-# ${[difficulty, plain(typeNames(reader, boss))].filter(Boolean).join(' · ')}`;
}

function weaknessLine({ t, typeName, allOf, typeEmoji }: Reader, weaknesses: readonly string[]): string | undefined {
  if (weaknesses.length === 0) return undefined;
  const types = weaknesses.map((type) => `${typeEmoji(type)}\u00a0${plain(typeName(type))}`);
  return `-# ${t('raid.weakTo', { types: allOf(types) })}`;
}

function headCount({ t }: Reader, raid: Raid): string {
  const when = fromNow(raid.deadline);
  if (raid.members === 0) return t('raid.nobodyYet', { when });
  return t('raid.party', { members: raid.members, when });
}

function actionButton(raid: Raid, action: RaidAction, label: string): Button {
  const id = controlsOf('boss', '', raid)('move', packActionChoice({ action, round: raid.round }));
  return button(id, label, { style: 'primary', emoji: ACTION_EMOJI[action] });
}

/** The party has no move left, so the one button that moves is for a newcomer. */
function spentScreen(view: RaidView, reader: Reader): Screen {
  const { t } = reader;
  const { raid, intent } = view;
  const hasRoom = raid.members < MOST_MEMBERS;
  return {
    embed: {
      title: title(reader, raid),
      description: lines(
        healthLine(reader, raid),
        headCount(reader, raid),
        partyLines(reader, raid) || undefined,
        '',
        t('raid.spent'),
        hasRoom && t('raid.needsHelp'),
      ),
      color: COLOURS.grey,
    },
    picture: raidPicture(view, reader),
    rows: [
      row(hasRoom && actionButton(raid, SAFE_MOVES[intent], t('raid.button.join'))),
      row(openButton(reader, 'raid'), homeButton(reader)),
    ],
  };
}

function fightingScreen(view: RaidView, reader: Reader): Screen {
  const { t } = reader;
  const { raid } = view;
  return {
    embed: {
      title: title(reader, raid),
      description: lines(
        healthLine(reader, raid),
        bossLine(reader, raid),
        weaknessLine(reader, view.weaknesses),
        headCount(reader, raid),
        partyLines(reader, raid) || undefined,
        '',
        intentLine(reader, view),
        t('raid.openings', { count: raid.openings.length }),
      ),
      color: reader.colourOf(raid.boss),
      footer: { text: t('raid.footer', { turns: TURNS_EACH }) },
    },
    picture: raidPicture(view, reader),
    rows: [
      row(...ACTIONS.map((action) => actionButton(raid, action, t(`raid.move.${action}`)))),
      row(button(controlsOf('boss', '', raid)('squad'), t('raid.button.squad'), { emoji: '👥' })),
    ],
  };
}

function wonScreen(view: RaidView, reader: Reader): Screen {
  const { t, speciesName } = reader;
  const { raid } = view;
  return {
    embed: {
      title: t('raid.won.title', { boss: plain(speciesName(raid.boss)) }),
      description: lines(
        t('raid.won.party', { members: raid.members, turns: raid.step }),
        ...raid.deeds.toReversed().map((deed) => deedLine(reader, deed)),
        '',
        t('raid.won.collect', { coins: view.coins }),
      ),
      color: COLOURS.gold,
    },
    picture: raidPicture(view, reader),
    rows: [row(collectButton(reader, raid.id), homeButton(reader))],
  };
}

function fledScreen(view: RaidView, reader: Reader): Screen {
  const { t, speciesName } = reader;
  const { boss } = view.raid;
  return {
    embed: {
      title: t('raid.fled.title', { boss: plain(speciesName(boss)) }),
      description: t('raid.fled.text', { left: Math.max(0.01, boss.health / boss.fullHealth) }),
      color: COLOURS.grey,
    },
    picture: raidPicture(view, reader),
    rows: [row(openButton(reader, 'raid'), homeButton(reader))],
  };
}

export function raidScreen(view: RaidView, reader: Reader): Screen {
  switch (view.state) {
    case 'fighting':
      return isSpent(view.raid) ? spentScreen(view, reader) : fightingScreen(view, reader);
    case 'won':
      return wonScreen(view, reader);
    case 'fled':
      return fledScreen(view, reader);
  }
}
