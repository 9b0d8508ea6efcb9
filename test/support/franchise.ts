// The words that a game with its own species and terms must not show.
import { readMessages } from '../../src/words/messages.ts';
import { bundledCatalog } from './content.ts';

const BRANDS =
  /pikachu|ピカチュウ|피카츄|皮卡丘|pok[eé]\p{L}*|ポケ|포켓|宝可|精灵球|モンスターボール|몬스터볼|nintendo|任天堂|game freak|\bOak\b|\w+ium Z|Z-Crystal|Shiny Charm|Elite Four/giu;

const ofLeagues = [...readMessages('en')].filter(([key]) => /^(gym\.(leader|badge)|regions)\./.test(key));
const names = [...bundledCatalog.all.map(({ name }) => name), ...ofLeagues.map(([, name]) => name)];
const NAMES = new RegExp(`(?<!\\p{L})(?:${names.join('|').replace(/[.()?]/g, '\\$&')})(?!\\p{L})`, 'gu');

/** The names of species, regions, leaders and badges are looked for in English alone. Elsewhere some are plain words. */
export function franchiseWordsIn(text, language = 'en') {
  return [...(text.match(BRANDS) ?? []), ...((language === 'en' && text.match(NAMES)) || [])];
}
