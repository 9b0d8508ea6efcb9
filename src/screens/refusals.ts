import { BOX_LIMIT, TEAM_SIZE } from '../engine/collection/pokemon.ts';
import type { Refusal } from '../engine/refusal.ts';
import { door, row } from './controls.ts';
import type { Screen } from './screen.ts';
import { allOf, candies, clip, figure, fromNow, oneOf, plain } from './text.ts';

const bold = (name: string): string => `**${plain(clip(name, 60))}**`;

/** What went wrong and what to do about it, with the command to offer a button for. */
function explain(refusal: Refusal): [words: string, next?: Parameters<typeof door>[0]] {
  switch (refusal.refused) {
    case 'box-full':
      return [`Your box is full at ${figure(BOX_LIMIT)} Pokémon. Transfer some to make room.`, 'caught'];
    case 'their-box-full':
      return [`${bold(refusal.name)} has a full box. They need to transfer some Pokémon first.`];
    case 'gone':
      return ['That Pokémon is no longer in your box.', 'caught'];
    case 'no-pokemon':
      return ['You have no Pokémon yet. Go and find one!', 'search'];
    case 'no-team':
      return ['You need at least one Pokémon of your own to fight with. Go and find one!', 'search'];
    case 'they-have-no-team':
      return [`${bold(refusal.name)} has no Pokémon to fight with yet. They can catch one with \`/search\`.`];
    case 'nothing-open':
      return ['That is over now. Use its command to start a new one, or `/help` to see them all.'];
    case 'nothing-to-send':
      return [
        'There is nothing to transfer there. Favourites, shinies and team members are never sent in bulk.',
        'caught',
      ];
    case 'already-done':
      return ['That is already done.'];
    case 'bad-choice':
      return ['That choice is not open any more. Pick another from the latest screen.'];
    case 'cooldown':
      return [`The grass is still settling. Search again ${fromNow(refusal.until)}.`, 'search'];
    case 'too-few-species':
      return [
        `This needs at least ${refusal.needed} species, and this bot lists ${refusal.listed}. Ask its owner to add more.`,
      ];
    case 'unknown-species':
      return refusal.suggestions.length > 0
        ? [
            `I'm not sure which species ${bold(refusal.typed)} is. Did you mean ${oneOf(refusal.suggestions.map(bold))}?`,
          ]
        : [
            `I don't know a species called ${bold(refusal.typed || '…')}. Try its Pokédex number, or pick from the suggestions.`,
          ];
    case 'unknown-region':
      return [`There is no region called ${bold(refusal.typed)}. Try ${oneOf(refusal.suggestions.map(bold))}.`];
    case 'unknown-type':
      if (refusal.suggestions.length === 0) return ["This bot's species have no types. Leave that option out."];
      return [`There is no type called ${bold(refusal.typed)}. Try ${oneOf(refusal.suggestions.map(bold))}.`];
    case 'region-locked':
      return [
        `${bold(refusal.name)} opens once you have caught ${refusal.needed} species. You have ${refusal.caught}.`,
        'search',
      ];
    case 'never-seen':
      return [`You have never seen ${bold(refusal.name)}. Keep searching!`, 'search'];
    case 'none-held':
      return [`${bold(refusal.name)} is in your Pokédex, but you hold none right now.`, 'caught'];
    case 'no-such-cp': {
      const yours = `Your nearest: CP ${allOf(refusal.held.map(String))}.`;
      return [
        `You have no ${refusal.name ? bold(refusal.name) : 'Pokémon'} with CP ${refusal.cp}. ${yours}`,
        'transfer',
      ];
    }
    case 'too-few-candies':
      return [
        `That takes ${candies(refusal.needed, plain(refusal.name))}, and you have ${refusal.held}. Catch or transfer more of them.`,
        'search',
      ];
    case 'cannot-evolve':
      return ['This Pokémon cannot evolve that way.'];
    case 'fully-powered':
      return ['This Pokémon cannot be powered up any further.'];
    case 'nickname-too-long':
      return [`A nickname can have up to ${refusal.most} characters. Try a shorter one.`];
    case 'team-full':
      return [`A team has room for ${TEAM_SIZE}. Take one out first.`];
    case 'wrong-team-size':
      return [
        `A team is ${TEAM_SIZE} names or numbers with commas between, such as \`1, 4, 7, Pikachu, Eevee\`. You gave ${refusal.given}.`,
        'battle',
      ];
    case 'drafted-twice':
      return [`${bold(refusal.name)} can be drafted only once. Choose five different species.`];
    case 'gym-locked':
      return ['Beat the leaders before this one first.', 'gym'];
    case 'no-puzzle':
      return ["This bot's species make no fair puzzle: too few have types that matter. Ask its owner to add some."];
    case 'nobody-to-reward':
      return ['Catch a Pokémon first, so that there is someone to give the candy to.', 'search'];
    case 'servers-only':
      return ['This works in a server. Try it in one of your channels.'];
    case 'managers-only':
      return ['Only members with the **Manage Server** permission can see or change these settings.'];
    case 'already-guessed':
      return ['You have had your one guess at this Pokémon.', 'search'];
    case 'spawn-taken':
      return ['Too late: that one is gone. There are more in the grass.', 'search'];
    case 'needs-company':
      return ['The other trainer cannot see this chat. Try it in a channel that you share.'];
    case 'with-yourself':
      return ['It takes two. Pick a trainer other than yourself.'];
    case 'with-a-bot':
      return ['Bots keep no Pokémon. Pick a person.'];
    case 'not-yours':
      return ['That one is for another trainer. `/help` shows how to start your own game.'];
    case 'partner-left':
      return ['This is off: one of you deleted their account, or it lapsed long ago. Nothing changed hands.'];
    case 'empty-offer':
      return ['Nothing is on offer yet. Add a Pokémon or some candy first.'];
    case 'offer-full':
      return [`An offer has room for ${refusal.most} of those. Take one back first.`];
    case 'bad-amount':
      return [`Give a whole number from 0 to ${figure(refusal.most)}, which is how many you have.`];
    case 'already-chosen':
      return ['The duel is waiting for your opponent, not for you.'];
    case 'duel-elsewhere':
      return [
        `This duel is in <#${refusal.channelId}>, where your opponent can see it. Play it there, or leave it from here.`,
      ];
    case 'choose-first':
      return ['Make your own choice first. Then your opponent is on the clock.'];
    case 'too-early':
      return [`Your opponent still has time. You can claim the win ${fromNow(refusal.until)}.`];
  }
}

export function refusalScreen(refusal: Refusal, owner: string): Screen {
  const [content, next] = explain(refusal);
  return { content, rows: [row(next && door(next, owner))] };
}
