import type { ComponentChild, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  /** Each option's id is this one, a hyphen and its index. */
  id: string;
  label: string;
  options: { face: ComponentChild; selected: boolean }[];
  highlighted: number;
  multiple?: boolean;
  onPick(index: number): void;
}

/** The popup of a combobox. The focus, and so the keyboard, stays with the control that owns it. */
export function OptionList({ id, label, options, highlighted, multiple, onPick }: Props): VNode {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.children[highlighted]?.scrollIntoView({ block: 'nearest' }), [highlighted]);
  return (
    <div
      class="options"
      id={id}
      ref={list}
      role="listbox"
      aria-label={label}
      aria-multiselectable={multiple}
      tabIndex={-1}
    >
      {options.map(({ face, selected }, index) => (
        <button
          key={index}
          id={`${id}-${index}`}
          type="button"
          role="option"
          tabIndex={-1}
          aria-selected={selected}
          data-highlighted={index === highlighted}
          onClick={() => onPick(index)}
        >
          {face}
        </button>
      ))}
    </div>
  );
}

/** Where an arrow key moves the highlight, going round at the ends. */
export function movedHighlight(key: string, highlighted: number, count: number): number | undefined {
  if (key === 'ArrowDown') return (highlighted + 1) % count;
  return key === 'ArrowUp' ? (highlighted <= 0 ? count : highlighted) - 1 : undefined;
}

/** For a popup's mousedown, which would otherwise take the focus from its control and so close it. */
export const keepFocus = (event: Event): void => event.preventDefault();
