import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Icon } from '../icon.tsx';
import { movedHighlight } from '../option-list.tsx';
import { Problem, useProblem } from '../problem.tsx';
import { useSeat } from '../seat.ts';
import { type Picked, parseLine, readValues } from './line.ts';
import { Mirror } from './mirror.tsx';
import { Picker } from './picker.tsx';
import { useOffer } from './suggestions.ts';

export function Composer(): VNode {
  const { world, channel, commands, t, act } = useSeat();
  const box = useRef<HTMLTextAreaElement>(null);
  const [picked] = useState<Picked>(new Map());
  const [text, setText] = useState('');
  const [moved, setMoved] = useState<number>();
  const [hidden, setHidden] = useState(false);
  const [problem, setProblem] = useProblem();
  const offer = useOffer(text, picked);
  const suggestions = hidden ? [] : (offer?.suggestions ?? []);
  const highlighted = moved ?? (offer?.eager && !offer.loading ? 0 : -1);

  // As in Discord, typing anywhere on the page goes to the message box. A deferred effect would miss the first keys.
  useLayoutEffect(() => {
    function capture({ key, ctrlKey, metaKey, target }: KeyboardEvent): void {
      const inDialog = target instanceof Element && target.closest('dialog');
      if (/^\S$/u.test(key) && !ctrlKey && !metaKey && !inDialog) box.current?.focus();
    }
    addEventListener('keydown', capture);
    return () => removeEventListener('keydown', capture);
  }, []);

  function edit(next: string): void {
    setText(next);
    setMoved(undefined);
    setHidden(false);
    setProblem(undefined);
    box.current?.focus();
  }
  async function send(typed: string): Promise<void> {
    if (!typed.trim()) return;
    const line = parseLine(typed, commands);
    if (!line && typed.startsWith('/')) return setProblem(t('playground.box.unknown', { typed: typed.trim() }));
    edit('');
    const result = await act(
      line
        ? { kind: 'command', path: line.command.path, values: readValues(line, picked, world) }
        : { kind: 'say', content: typed },
    );
    if (!result.problem) return;
    setText((since) => since || typed);
    setProblem(result.problem);
  }
  function pick(index: number, maySend: boolean): void {
    const suggestion = suggestions[index];
    if (!suggestion) return;
    if (suggestion.remember) picked.set(...suggestion.remember);
    if (suggestion.complete && maySend) void send(suggestion.text);
    else edit(suggestion.text);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey, isComposing } = event;
    if (shiftKey || isComposing) return;
    const next = suggestions.length ? movedHighlight(key, highlighted, suggestions.length) : undefined;
    if (next !== undefined) setMoved(next);
    else if (key === 'Escape') setHidden(true);
    else if (key === 'Tab' && suggestions.length) pick(Math.max(highlighted, 0), false);
    else if (key === 'Enter' && suggestions[highlighted]) pick(highlighted, true);
    else if (key === 'Enter') void send(text);
    else return;
    event.preventDefault();
  }

  const label = t('playground.box.label', { place: channel ? `#${channel.name}` : `@${world.bot.name}` });
  return (
    <div class="composer">
      {offer && !hidden && !problem && (suggestions.length > 0 || offer.explains) && (
        <Picker offer={offer} highlighted={highlighted} onPick={(index) => pick(index, true)} />
      )}
      <Problem text={problem} />
      <div class="box">
        <button type="button" class="slash" aria-label={t('playground.box.commands')} onClick={() => edit('/')}>
          <Icon name="slash" />
        </button>
        <div class="entry">
          <Mirror text={text} line={parseLine(text, commands)} />
          <textarea
            ref={box}
            rows={1}
            value={text}
            maxLength={2000}
            placeholder={label}
            aria-label={label}
            aria-autocomplete="list"
            aria-controls="picker"
            aria-activedescendant={suggestions[highlighted] && `picker-${highlighted}`}
            autocapitalize="off"
            spellcheck={false}
            enterkeyhint="send"
            onInput={(event) => edit(event.currentTarget.value)}
            onKeyDown={onKeyDown}
            onFocus={() => setHidden(false)}
            onBlur={() => setHidden(true)}
          />
        </div>
        <button
          type="button"
          class="send"
          aria-label={t('playground.box.send')}
          disabled={!text.trim()}
          onClick={() => send(text)}
        >
          <Icon name="send" />
        </button>
      </div>
    </div>
  );
}
