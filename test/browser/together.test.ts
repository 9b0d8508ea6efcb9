import { afterAll, expect, test } from 'vitest';
import { TIME_TO_CHOOSE } from '../../src/modes/duel/rules/duel.ts';
import { scratchFolder } from '../support/table.ts';
import { launchChromium } from './chromium.ts';
import { guess } from './game.ts';
import { openOnPhones } from './phones.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

/** Robin and Juniper, each on their own phone in #general. */
const meet = (options) => openOnPhones(browser, scratchFolder(), 2, options);

/** A move reaches the other player's page a moment later, so they wait for it before they answer. */
const sees = ({ last }, words) => last.filter({ hasText: words }).waitFor();

async function catchOne(visitor) {
  await visitor.send('/search');
  return guess(visitor);
}

test('chat brings out a Pokémon, a miss is private, and the right answer takes it', async () => {
  const [robin, juniper] = await meet();
  await robin.send('/settings');
  await robin.choose('Often', 'How often');
  await robin.last.getByRole('combobox', { name: 'Spawn channels' }).tap();
  await robin.last.getByRole('option', { name: 'general' }).tap();
  await robin.press('Select');
  for (const [at, speaker] of [robin, juniper, robin, juniper, robin].entries()) {
    if (at > 0) await sees(speaker, `Rustle ${at - 1}`);
    await speaker.send(`Rustle ${at}`);
  }

  await sees(juniper, 'appeared!');
  await guess(juniper, { right: false });
  await sees(juniper, 'That was your one guess');
  await sees(robin, 'appeared!');
  const name = await guess(robin);
  await juniper.page.getByRole('heading', { name: `Robin caught ${name}!` }).waitFor();
  expect(await robin.page.getByRole('log').innerText()).not.toContain('your one guess');
});

test('two players trade, duel with what they got, and find themselves on the leaderboard', async () => {
  const [robin, juniper] = await meet();
  const robins = await catchOne(robin);
  await sees(juniper, `caught ${robins}`);
  const junipers = await catchOne(juniper);
  await sees(robin, `caught ${junipers}`);

  await robin.send('/trade trainer:Juniper');
  await robin.choose(robins, /Robin.*Pokémon/);
  await sees(juniper, 'a gift from Robin');
  await juniper.press('Join');
  await juniper.choose(junipers, /Juniper.*Pokémon/);
  await juniper.press('Accept');
  await sees(robin, 'Waiting for Robin');
  await robin.press('Accept');
  await sees(juniper, 'Trade complete!');

  await robin.send('/duel trainer:Juniper level:True');
  await sees(juniper, 'challenges you');
  await juniper.press('Accept');
  expect(await juniper.last.innerText()).toMatch(new RegExp(`🔵 ${junipers}.*🔴 ${robins}`, 's'));
  for (let round = 1; (await juniper.button('Attack').count()) > 0; round++) {
    await sees(robin, `Round ${round}`);
    await robin.press('Attack');
    await sees(juniper, 'Robin has chosen');
    await juniper.press('Attack');
  }
  await sees(robin, /won the duel!|is a draw/);
  expect((await robin.last.innerText()).match(/: rating [\d,]+/g)).toHaveLength(2);

  await robin.press('Leaderboard');
  await sees(robin, 'with 2 species');
  await robin.choose('Duel rating');
  expect(await robin.last.innerText()).toMatch(/You are no\. [12] of 2, with a rating of [\d,]+/);
});

test('a duellist who is left waiting claims the win, once the time is up', async () => {
  let skipped = 0;
  const [robin, juniper] = await meet({ now: () => Date.now() + skipped });
  await sees(juniper, `caught ${await catchOne(robin)}`);
  await sees(robin, `caught ${await catchOne(juniper)}`);
  await robin.send('/duel trainer:Juniper');
  await sees(juniper, 'challenges you');
  await juniper.press('Accept');
  await juniper.press('Attack');
  await juniper.press('Claim win');
  await sees(juniper, 'too early');
  skipped = TIME_TO_CHOOSE;
  await juniper.page.getByRole('button', { name: 'Claim win' }).tap();
  await sees(robin, /Juniper won the duel!.*Robin ran out of time/s);
});
