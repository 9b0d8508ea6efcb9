import { expect, test } from 'vitest';
import { giveCoins } from '../../support/give.ts';
import { askToBuy, list } from '../../support/market.ts';
import { pressAll } from '../../support/moves.ts';
import { text } from '../../support/player.ts';
import { withPair } from '../../support/table.ts';

test("a shiny's mark stands beside a sentence, and never inside it", async () => {
  const { table, ash, misty } = await withPair([{ number: 1 }], [{ number: 4 }]);
  const [pikachu] = await table.give(ash, { number: 25, shiny: true });
  await list(ash, pikachu, 10);
  await giveCoins(table, misty, 10);

  const offer = await askToBuy(misty, 25);
  expect(offer.embeds[0]).toMatchObject({ title: 'Buy this Pikachu?', description: expect.stringContaining('Shiny') });
  const bought = await pressAll(misty, offer, /^Buy/);
  expect(bought.embeds[0]).toMatchObject({ title: 'Pikachu is yours!', description: expect.stringContaining('Shiny') });
  const stall = await pressAll(misty, (await misty.command('market')).message, /stall/i);
  expect(text(stall)).toContain('Bought Pikachu for 10 coins · ✨\u00a0Shiny');
});
