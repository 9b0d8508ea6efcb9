import type { VNode } from 'preact';
import { Avatar } from '../avatar.tsx';
import { keepFocus, OptionList } from '../option-list.tsx';
import { useSeat } from '../seat.ts';
import type { Offer, Suggestion } from './suggestions.ts';

interface Props {
  offer: Offer;
  highlighted: number;
  onPick(index: number): void;
}

export function Picker({ offer: { heading, suggestions }, highlighted, onPick }: Props): VNode {
  const { bot } = useSeat().world;
  const face = ({ label, detail, tags }: Suggestion) => (
    <>
      {tags && <Avatar person={bot} />}
      <span class="words">
        {label}{' '}
        {tags?.map((tag) => (
          <span key={tag} class="tag">
            {tag}
          </span>
        ))}{' '}
        {detail && <small>{detail}</small>}
      </span>
      {tags && <small class="source">{bot.name}</small>}
    </>
  );
  const options = suggestions.map((one, index) => ({ face: face(one), selected: index === highlighted }));
  return (
    <div class="popup picker" role="none" onMouseDown={keepFocus}>
      <h2>{heading}</h2>
      <OptionList id="picker" label={heading} options={options} highlighted={highlighted} onPick={onPick} />
    </div>
  );
}
