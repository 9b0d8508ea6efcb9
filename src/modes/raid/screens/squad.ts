// A member's private look at their own team, with what each move would do.

import { fighterName } from '../../../screens/battle/fighters.ts';
import { controlsOf } from '../../../screens/control-id.ts';
import { type MenuOption, menu, row } from '../../../screens/controls.ts';
import { openButton } from '../../../screens/navigation.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { Screen } from '../../../screens/screen.ts';
import { bold, lines, plain } from '../../../screens/text.ts';
import type { SquadView } from '../moves/fight.ts';
import { ownTurnsLeft } from '../rules/member.ts';
import { ACTION_EMOJI, intentLine } from './raid.ts';

type Standing = SquadView['standing'][number];

function standingLine(reader: Reader, { fighter, damage, resists }: Standing, isInFront: boolean): string {
  const name = bold(fighterName(reader, fighter));
  const hits = reader.t(resists ? 'raid.squad.resister' : 'raid.squad.member', { name, damage });
  const line = `${reader.typeEmoji(fighter.types[0])} ${hits}`;
  return isInFront ? `${line} · 👉\u00a0${reader.t('raid.squad.inFront')}` : line;
}

function standingOption(reader: Reader, { fighter, damage, resists }: Standing): MenuOption {
  return {
    value: fighter.slot,
    label: fighterName(reader, fighter),
    description: reader.t(resists ? 'raid.squad.resisterOption' : 'raid.squad.option', { damage }),
    emoji: reader.typeEmoji(fighter.types[0]),
  };
}

function forecastLine({ t }: Reader, forecast: SquadView['forecasts'][number], isLastStanding: boolean): string {
  const { result, damage } = forecast;
  const move = `${ACTION_EMOJI[forecast.action]} **${t(`raid.move.${forecast.action}`)}**`;
  if (result === 'idle') return t('raid.forecast.idle', { move });
  if (result === 'struck') return t(isLastStanding ? 'raid.forecast.struckLast' : 'raid.forecast.struck', { move });
  return t(`raid.forecast.${result}`, { move, damage });
}

export function squadScreen(view: SquadView, reader: Reader): Screen {
  const { t, speciesName } = reader;
  const { raid, member, standing, forecasts } = view;
  const bench = standing.slice(1);
  const forecastLines = forecasts.map((one) => forecastLine(reader, one, bench.length === 0));
  const options = bench.map((one) => standingOption(reader, one));
  const canChangeTeam = !view.entered && !member.borrowed;
  return {
    embed: {
      title: t('raid.squad.title', { boss: plain(speciesName(raid.boss)) }),
      description: lines(
        ...standing.map((one, place) => standingLine(reader, one, place === 0)),
        member.borrowed && t('raid.squad.borrowed'),
        '',
        t('raid.squad.turns', { turns: ownTurnsLeft(member) }),
      ),
      fields: [{ name: t('raid.squad.now'), value: lines(intentLine(reader, view), ...forecastLines) }],
      color: reader.colourOf(raid.boss),
    },
    rows: [
      menu(controlsOf('boss', reader.id, raid)('front'), t('raid.squad.menu'), options),
      row(canChangeTeam && openButton(reader, 'team')),
    ],
  };
}
