import type { VNode } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import type { Select, World } from '../../protocol.ts';
import { Icon } from '../icon.tsx';
import { keepFocus, movedHighlight, OptionList } from '../option-list.tsx';
import { useSeat } from '../seat.ts';

type Option = Extract<Select, { options: unknown }>['options'][number];

interface Placing {
  upward: boolean;
  /** The height in pixels that the menu may take. */
  room: number;
}

/** It holds values and not positions, because somebody else's move can change the options while it is open. */
interface OpenMenu extends Placing {
  chosen: string[];
  highlighted: string | undefined;
  /** Whether the player has ticked or unticked anything. */
  touched: boolean;
}

/** Discord's number for a menu of roles. The page imports only types from discord.js. */
const ROLE_SELECT = 6;
const MARGIN = 8;

function optionsOf(select: Select, { channels, roles }: World): Option[] {
  if ('options' in select) return select.options;
  const isDefault = (id: string) => select.default_values?.some((chosen) => chosen.id === id);
  const [sign, offered] = select.type === ROLE_SELECT ? ['@', roles] : ['#', channels];
  return offered.map(({ id, name }) => ({ label: sign + name, value: id, default: isDefault(id) }));
}

/** A menu opens towards the larger part of the chat that is in view, and stays clear of its edges. */
function placing(trigger: HTMLElement): Placing {
  const { top, bottom } = trigger.getBoundingClientRect();
  const chat = (trigger.closest('.scroller') ?? document.body).getBoundingClientRect();
  const above = top - chat.top;
  const below = chat.bottom - bottom;
  return { upward: above > below, room: Math.max(above, below) - MARGIN };
}

function face({ emoji, label, description }: Option, multiple: boolean): VNode {
  return (
    <>
      {emoji && (
        <span class="emoji" aria-hidden="true">
          {emoji.name}
        </span>
      )}
      <span class="words">
        {label} {description && <small>{description}</small>}
      </span>
      <span class={multiple ? 'tick box' : 'tick'}>
        <Icon name="check" />
      </span>
    </>
  );
}

export function SelectMenu({ select, onChoose }: { select: Select; onChoose(values: string[]): void }): VNode {
  const { world, t } = useSeat();
  const { placeholder = t('playground.menu.placeholder'), min_values: min = 1, max_values: max = 1, disabled } = select;
  const options = optionsOf(select, world);
  const defaults = options.filter((option) => option.default).map(({ value }) => value);
  const multiple = max > 1 || min === 0;
  const id = useId();
  const trigger = useRef<HTMLButtonElement>(null);
  const [open, setOpen] = useState<OpenMenu>();
  const values = options.map(({ value }) => value);
  const chosen = open ? open.chosen.filter((value) => values.includes(value)) : defaults;
  const highlighted = open?.highlighted === undefined ? -1 : values.indexOf(open.highlighted);
  const shown = options.filter(({ value }) => chosen.includes(value));

  function show(): void {
    if (!trigger.current) return;
    // Safari does not focus a clicked button, and the menu closes by losing the focus.
    trigger.current.focus();
    setOpen({
      ...placing(trigger.current),
      chosen: defaults,
      highlighted: defaults[0] ?? values[0],
      touched: false,
    });
  }
  function finish(picked: string[]): void {
    setOpen(undefined);
    if (picked.length >= min) onChoose(picked);
  }
  function pick(index: number): void {
    const value = values[index];
    if (!open || value === undefined) return;
    if (!multiple) return void finish([value]);
    const toggled = chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value];
    setOpen({ ...open, chosen: toggled.length > max ? chosen : toggled, highlighted: value, touched: true });
  }
  // As in Discord, leaving a menu of several values sends them.
  function leave(): void {
    if (open?.touched && chosen.join() !== defaults.join()) finish(chosen);
    else setOpen(undefined);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    const moved = movedHighlight(key, highlighted, options.length);
    if (moved === undefined && !['Enter', ' ', 'Escape'].includes(key)) return;
    event.preventDefault();
    if (key === 'Escape') setOpen(undefined);
    else if (!open) show();
    else if (moved !== undefined) setOpen({ ...open, highlighted: values[moved] });
    else if (key === 'Enter' && multiple && chosen.length >= min) finish(chosen);
    else pick(highlighted);
  }

  return (
    <div class="select">
      <button
        type="button"
        ref={trigger}
        role="combobox"
        aria-label={placeholder}
        aria-controls={id}
        aria-expanded={!!open}
        aria-activedescendant={highlighted < 0 ? undefined : `${id}-${highlighted}`}
        disabled={disabled}
        onClick={open ? leave : show}
        onKeyDown={onKeyDown}
        onBlur={leave}
      >
        <span class={shown.length ? 'value' : 'value placeholder'}>
          {shown.map(({ emoji, label }) => (emoji ? `${emoji.name} ${label}` : label)).join(', ') || placeholder}
        </span>
        <Icon name="chevron" />
      </button>
      {open && (
        <div
          class="popup"
          role="none"
          data-upward={open.upward}
          style={{ maxHeight: `${open.room}px` }}
          onMouseDown={keepFocus}
        >
          <OptionList
            id={id}
            label={placeholder}
            options={options.map((option) => ({
              face: face(option, multiple),
              selected: chosen.includes(option.value),
            }))}
            highlighted={highlighted}
            multiple={multiple}
            onPick={pick}
          />
          {multiple && (
            <footer>
              <span>
                {min === max
                  ? t('playground.menu.pick', { count: max })
                  : t('playground.menu.pickBetween', { min, max })}
                <span class="keys"> · {t('playground.menu.keys')}</span>
              </span>
              <button
                type="button"
                class="button primary"
                tabIndex={-1}
                disabled={chosen.length < min}
                onClick={() => finish(chosen)}
              >
                {t('playground.menu.select')}
              </button>
            </footer>
          )}
        </div>
      )}
    </div>
  );
}
