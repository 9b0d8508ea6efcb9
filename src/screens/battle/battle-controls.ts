import { front } from '../../engine/battle/battle.ts';
import type { Fighter } from '../../engine/battle/fighter.ts';
import { toArray } from '../../engine/linked-list.ts';
import { type Button, button, menu, row } from '../controls.ts';
import type { Reader } from '../reader.ts';
import type { Row } from '../screen.ts';
import type { Arena } from './arena.ts';
import { fighterOption, typing } from './fighters.ts';

function swapMenu({ battle, rules, control }: Arena, reader: Reader): Row {
  const { t } = reader;
  const isReplacing = battle.phase === 'replacing';
  const foe = front(battle, 'cpu');

  function describe(own: Fighter): string {
    const types = typing(reader, own);
    if (!isReplacing && own === front(battle, 'player')) return t('fight.option.alreadyOut', { types });
    const dealt = rules.hit(own, foe, 'player').damage;
    const taken = rules.hit(foe, own, 'cpu').damage;
    return t('fight.option.exchange', { types, dealt, taken });
  }

  const options = toArray(battle.teams.player).map((own) => fighterOption(reader, own, describe(own)));
  return menu(control('swap'), t(isReplacing ? 'fight.replaceMenu' : 'fight.swapMenu'), options);
}

/** Forfeit is last in its row and its confirmation is first, so that one is never drawn where the other was. */
export function battleControls(arena: Arena, reader: Reader): Row[] {
  const { battle, control, panel, mainMove = 'attack', extraControl } = arena;
  const { t } = reader;
  if (panel === 'forfeit') {
    const confirm = button(control('forfeit'), t('fight.confirmForfeit'), { style: 'danger' });
    return [row(confirm, button(control('moves'), t('fight.keepFighting')))];
  }

  const move = (verb: typeof mainMove, label: string): Button =>
    button(control(verb), label, { style: verb === mainMove ? 'primary' : 'plain' });
  const fightOn = move('fight-on', t('fight.fightOn'));
  const teams = button(control('teams'), t('fight.teams'));
  const lastRow = row(teams, arena.rulesButton, button(control('ask-forfeit'), t('fight.forfeit')));
  if (battle.phase === 'replacing') return [swapMenu(arena, reader), row(fightOn, extraControl), lastRow];
  if (panel === 'swap') return [swapMenu(arena, reader), row(button(control('moves'), t('shared.back')))];

  return [row(fightOn, move('attack', t('fight.attack')), move('ask-swap', t('fight.swap')), extraControl), lastRow];
}
