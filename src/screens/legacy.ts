// For screens that do not take a reader yet.
import { english } from '../words/language.ts';
import { type Destination, openButton } from './navigation.ts';
import { readerOf } from './reader.ts';

export const door = (feature: Destination, owner: string, look?: Parameters<typeof openButton>[2]) =>
  openButton(readerOf(owner, english), feature, look);
export const { figure, allOf, oneOf } = english;
export const QUEST_DONE = english.t('shared.questDone');
export const badPage = { content: 'Type the page as a whole number, such as 3.' };

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

export function candies(count: number, species?: string): string {
  const kind = species ? `${species} ` : '';
  return counted(count, `${kind}candy`, `${kind}candies`);
}
