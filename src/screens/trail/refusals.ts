import { LARGEST_PARTY } from '../../engine/trail/party.ts';
import type { TrailRefusal } from '../../engine/trail/refusals.ts';
import { row } from '../controls.ts';
import { counted, door, figure } from '../legacy.ts';
import type { Screen } from '../screen.ts';
import { dollars } from './words.ts';

const limit = ({ good, most }: { good: string; most: number }): string =>
  `${figure(most)}${good === 'food' ? ' lb' : ''}`;

function explain(refusal: TrailRefusal): [words: string, next?: 'trail' | 'caught'] {
  switch (refusal.refused) {
    case 'no-expedition':
      return ['That expedition is over. Start a new one!', 'trail'];
    case 'not-now':
      return ['That cannot be done just now. Pick another choice from the latest screen.', 'trail'];
    case 'has-a-leader':
      return ['This party has its leader already.'];
    case 'needs-a-leader':
      return ['A party needs its leader before anyone else can join.'];
    case 'no-such-member':
      return ['There is nobody in that place in the party.'];
    case 'party-full':
      return [`This party is full at ${LARGEST_PARTY}. You could lead your own.`, 'trail'];
    case 'already-riding':
      return ['You are in this party already. Its leader makes the moves.'];
    case 'not-riding':
      return ['You are not in this party, so there is nothing to leave.'];
    case 'leads-this-party':
      return ['You lead this party. That button is for others who want to ride with you.'];
    case 'already-left':
      return ['That party has already left. You could lead your own.', 'trail'];
    case 'no-room-in-box':
      return ['Your box is full. Transfer a Pokémon and guess again, or press **Move on**.', 'caught'];
    case 'bad-quantity':
      return ['Give a whole number of 1 or more, in digits. Nothing was traded.'];
    case 'too-dear':
      return [`That costs ${dollars(refusal.cost)}, and you have ${dollars(refusal.money)}. Nothing was bought.`];
    case 'cannot-afford':
      return [`You can afford only ${limit(refusal)}. Nothing was bought.`];
    case 'out-of-stock':
      return [`The depot has only ${limit(refusal)} in stock. Nothing was bought.`];
    case 'overloaded':
      return [`You have room for only ${limit(refusal)} more. Nothing was bought.`];
    case 'not-carried':
      return [`You have only ${limit(refusal)} to sell. Nothing was sold.`];
    case 'depot-cannot-pay':
      return [`The depot can afford only ${limit(refusal)}. Nothing was sold.`];
    case 'text-too-long':
      return [`That has room for ${refusal.most} characters. Try something shorter.`];
    case 'too-many-names':
      return [`This party has ${counted(refusal.most, 'traveller')} to name. Give fewer names.`];
  }
}

export function trailRefusalScreen(refusal: TrailRefusal, owner: string): Screen {
  const [content, next] = explain(refusal);
  return { content, rows: [row(next && door(next, owner))] };
}
