// Plays the real game in the playground, and photographs it for the README.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadCheckedContent } from '../../src/cli/content.ts';
import { writeNewPack } from '../../src/cli/pack-new.ts';
import { packageRoot } from '../../src/content/files.ts';
import { launchChromium, phone } from '../browser/chromium.ts';
import { fightOn, guess, openGame } from '../browser/game.ts';
import { visit } from '../browser/visitor.ts';

type Visitor = Awaited<ReturnType<typeof visit>>;

interface Shot {
  /** A whole window, or the newest message alone. */
  frame: keyof typeof devices;
  /** Decides which Pokémon are met. */
  seed?: number;
  /** The name under which the example pack is played, in place of the bundled game. */
  pack?: string;
  play(visitor: Visitor, packsFolder?: string): Promise<unknown>;
}

const devices = {
  desktop: { viewport: { width: 1000, height: 784 } },
  phone,
  message: { viewport: { width: 510, height: 1200 } },
};

/** Each shot starts with a new trainer, and is saved under its name. */
const shots: Record<string, Shot> = {
  playground: {
    frame: 'desktop',
    seed: 23,
    async play({ send, switchTo }) {
      await switchTo('Juniper');
      await send('Did anyone else hear thunder?');
      await switchTo('Robin');
      await send('It came from the tall grass. I’ll look.');
      await send('/search');
    },
  },
  catch: {
    frame: 'message',
    seed: 78,
    async play(visitor) {
      await visitor.send('/search');
      await guess(visitor);
    },
  },
  pack: {
    frame: 'message',
    pack: 'mossdex',
    seed: 3,
    async play(visitor, packsFolder) {
      await visitor.send('/search');
      await guess(visitor, { catalog: (await loadCheckedContent({ packsFolder })).content.catalog });
    },
  },
  battle: {
    frame: 'message',
    async play(visitor) {
      await visitor.send('/battle team:Charizard, Pikachu, Lapras, Gengar, Venusaur');
      for (let round = 0; round < 2; round++) await fightOn(visitor);
    },
  },
  pokedex: {
    frame: 'message',
    async play(visitor) {
      for (let met = 0; met < 100; met++) {
        await visitor.send('/search');
        await guess(visitor, { right: met % 3 > 0 });
      }
      await visitor.send('/pokedex');
    },
  },
  trail: {
    frame: 'message',
    seed: 2,
    async play({ send, press, button, last }) {
      await send('/trail');
      for (const label of ['Tycoon', /^Buy the load/, 'Set out']) await press(label);
      // A few moves out, so that there is a route to see. Whatever stops the party gets its first answer.
      for (const way of ['West', 'North', 'West', 'West', 'North']) {
        await press(way);
        while ((await button('Camp').count()) === 0)
          await press(await last.getByRole('button', { disabled: false }).first().innerText());
      }
    },
  },
  raid: {
    frame: 'message',
    seed: 2,
    async play({ page, send, press, switchTo }) {
      await send('/raid');
      await press('Start a raid');
      for (const [name, move] of Object.entries({ Juniper: 'Set up', Kai: 'Attack', Robin: 'Guard' })) {
        await switchTo(name);
        await press(move);
      }
      // The note about a lent Pokémon would be the newest message.
      await page.getByRole('button', { name: 'Dismiss message' }).click();
    },
  },
  phone: {
    frame: 'phone',
    seed: 4,
    async play(visitor) {
      await visitor.speak('日本語');
      await visitor.send('/search');
      await visitor.press(/^#/);
      await visitor.send('/search');
    },
  },
};

const output = join(packageRoot, 'docs', 'screenshots');
const wanted = process.argv.slice(2);
const browser = await launchChromium();
mkdirSync(output, { recursive: true });

for (const [name, { frame, seed, pack, play }] of Object.entries(shots)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const folder = mkdtempSync(join(tmpdir(), 'tallgrass-'));
  const packsFolder = pack && join(folder, 'packs');
  if (pack) writeNewPack(pack, packsFolder);
  const game = await openGame(folder, { seed, packsFolder });
  const visitor = await visit(browser, game.url, devices[frame]);
  await play(visitor, packsFolder);
  await visitor.page.mouse.move(0, 0);
  if (frame === 'message') await visitor.last.evaluate((message) => message.style.setProperty('padding-block', '14px'));
  const path = join(output, `${name}.png`);
  await (frame === 'message' ? visitor.last : visitor.page).screenshot({ path, animations: 'disabled' });
  console.log(path);
  await visitor.page.close();
  await game.stop();
  rmSync(folder, { recursive: true });
}
await browser.close();
