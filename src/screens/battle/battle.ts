import { type Battle, isOver, type Rules } from '../../engine/battle/battle.ts';
import type { Fighter } from '../../engine/battle/fighter.ts';
import { toArray } from '../../engine/linked-list.ts';
import { english } from '../../words/language.ts';
import type { ControlIds } from '../control-id.ts';
import { type Button, button, menu, row } from '../controls.ts';
import { COLOURS, colourOf } from '../looks.ts';
import { faceoff } from '../pictures.ts';
import type { Row, Screen } from '../screen.ts';
import { lines } from '../text.ts';
import { eventLine, fighterOption, healthLine, teamField } from './fighters.ts';
import type { fightVerbs } from './verbs.ts';

/** Which controls are showing. It changes nothing, so it is not saved. */
export type Panel = 'moves' | 'swap' | 'forfeit';

/** What /battle, /gym and /daily each bring to the screen that they share. */
export interface Arena {
  battle: Battle;
  rules: Rules;
  control: ControlIds<keyof typeof fightVerbs>;
  panel: Panel;
  heading: string;
  opponent: string;
  /** Shown under the fight: a hint, a tip, or at the end the verdict. */
  remark?: string | false;
  /** What a forfeit would lose, if it is more than the battle. */
  stakes?: string | false;
  extraMove?: Button;
  afterwards: Button[];
}

function advantageLine({ rules, opponent }: Arena, mine: Fighter, theirs: Fighter): string {
  const [dealt, taken] = [rules.hit(mine, theirs, 'player'), rules.hit(theirs, mine, 'cpu')];
  const level = dealt.effect > 1 ? 'Both have the advantage' : 'Neither has the advantage';
  const lead =
    dealt.effect === taken.effect
      ? level
      : `${dealt.effect > taken.effect ? 'You have' : `${opponent} has`} the advantage`;
  const answer = dealt.damage >= theirs.health ? 'knock it out' : `take ${taken.damage}`;
  return `${lead}${mine.cp === null ? '' : ' on type'}.\n-# You hit for ${dealt.damage} and ${answer}.`;
}

function controls(arena: Arena, team: Fighter[], foe: Fighter): Row[] {
  const { battle, rules, control, panel, extraMove } = arena;
  const back = (label: string): Button => button(control('moves'), label);
  const forfeit = button(control('ask-forfeit'), 'Forfeit');
  const forecast = (one: Fighter): string =>
    one === team[0] && battle.phase !== 'replacing'
      ? 'already out: passes the round'
      : `hits for ${rules.hit(one, foe, 'player').damage}, takes ${rules.hit(foe, one, 'cpu').damage}`;
  const options = team.map((one) => fighterOption(one, forecast(one)));
  if (panel === 'forfeit')
    return [row(back('Keep fighting'), button(control('forfeit'), 'Yes, forfeit', { style: 'danger' }))];
  if (battle.phase === 'replacing')
    return [menu(control('swap'), 'Choose your next Pokémon…', options), row(extraMove, forfeit)];
  if (panel === 'swap') return [menu(control('swap'), 'Swap to…', options), row(back('Back'))];
  return [
    row(
      button(control('attack'), 'Attack', { style: 'primary' }),
      button(control('ask-swap'), 'Swap'),
      extraMove,
      forfeit,
    ),
  ];
}

function question({ battle, panel, rules, opponent, stakes }: Arena): string | false {
  if (panel === 'forfeit') return `🏳️ **Give up this battle?** ${stakes || 'You lose nothing else.'}`;
  if (battle.phase === 'replacing') return '**Choose your next Pokémon.** It costs no round.';
  return (
    panel === 'swap' &&
    `**Who comes in?** A swap takes a round, and ${opponent} ${rules.swapDrawsAttack ? 'gets a free hit' : 'does not attack'}.`
  );
}

export function battleScreen(arena: Arena): Screen {
  const { battle, heading, opponent, remark } = arena;
  const [team, foes] = [toArray(battle.teams.player), toArray(battle.teams.cpu)];
  const [mine, theirs] = [battle.phase === 'replacing' || battle.phase === 'forfeited' ? undefined : team[0], foes[0]];
  const news = lines(
    ...battle.news.map((event) => eventLine(event, event.side === 'player' ? 'Your' : `${opponent}'s`)),
  );
  const above = {
    author: { name: heading },
    fields: [teamField('Your team', team), teamField(`${opponent}'s team`, foes)],
    ...(battle.opening.cpu[0]?.cp === null && { footer: { text: 'Water › Fire: a Water type that hits Fire for 5' } }),
  };
  const picture = faceoff(english, mine, theirs, battle.phase === 'won');

  if (isOver(battle) || !theirs) {
    const won = battle.phase === 'won';
    const title =
      battle.phase === 'forfeited'
        ? `${opponent} won: you forfeited`
        : `${won ? '🏆 You' : opponent} won in round ${battle.rounds}${won ? '!' : ''}`;
    return {
      above,
      embed: {
        title,
        description: lines(news, '', remark) || undefined,
        color: won ? COLOURS.gold : COLOURS.grey,
      },
      picture,
      rows: [row(...arena.afterwards)],
    };
  }
  return {
    above,
    embed: {
      title: `Round ${battle.rounds + 1}`,
      description: lines(
        news,
        '',
        mine && healthLine('🔵', mine),
        healthLine('🔴', theirs),
        mine && advantageLine(arena, mine, theirs),
        '',
        arena.panel !== 'forfeit' && remark,
        question(arena),
      ),
      color: colourOf(theirs),
    },
    picture,
    rows: controls(arena, team, theirs),
  };
}
