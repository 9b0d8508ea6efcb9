import { afterAll, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/table.ts';
import { launchChromium, phone } from './chromium.ts';
import { guess, openGame } from './game.ts';
import { visit } from './visitor.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

const NAMES = ['Robin', 'Juniper', 'Kai'];

/** What a player who reads the message would press. */
function moveFor(words) {
  if (words.includes('about to strike')) return 'Guard';
  return words.includes('is bracing') ? 'Set up' : 'Attack';
}

test('three players beat a boss on one message, and each catches it', async () => {
  const game = await openGame(scratchFolder(), { seed: 2 });
  const party = [];
  onTestFinished(async () => {
    for (const { page } of party) await page.close();
    await game.stop();
    expect(party.flatMap(({ troubles }) => troubles)).toEqual([]);
  });
  for (const name of NAMES) {
    party.push(await visit(browser, game.url, phone));
    if (name !== 'Robin') await party.at(-1).switchTo(name);
  }
  const [robin] = party;
  await robin.send('/raid');
  await robin.press('Start a raid');

  const raidOf = ({ page }) => page.getByRole('article').filter({ hasText: /Raid:|is beaten/ });
  const headingOf = (visitor) => raidOf(visitor).getByRole('heading').innerText();
  const press = (visitor, name) => visitor.answered(() => raidOf(visitor).getByRole('button', { name }).tap());
  let latest = robin;
  async function catchUp(visitor) {
    const words = await raidOf(latest).innerText();
    await expect.poll(() => raidOf(visitor).innerText()).toContain(words.match(/❤️.*|🏆.*/)[0]);
    return words;
  }

  for (let turn = 0; turn < 15 && !(await headingOf(latest)).includes('is beaten'); turn++) {
    const mover = party[turn % 3];
    await press(mover, moveFor(await catchUp(mover)));
    latest = mover;
  }
  const [, boss] = (await headingOf(latest)).match(/🏆 (.+) is beaten/);
  expect(await raidOf(latest).innerText()).toContain('3 trainers');

  for (const visitor of party) {
    await catchUp(visitor);
    await press(visitor, 'Collect reward');
    expect(await visitor.last.innerText()).toMatch(/\+\d+ coins/);
    expect(await guess(visitor)).toBe(boss);
    expect(await visitor.last.innerText()).toContain(`You caught ${boss}`);
  }
});
