import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Button, Control, MessageView } from '../../protocol.ts';
import { Icon } from '../icon.tsx';
import { Problem, useProblem } from '../problem.tsx';
import { useSeat } from '../seat.ts';
import { SelectMenu } from './select-menu.tsx';

const styles = ['primary', 'secondary', 'success', 'danger', 'secondary'];

function ControlButton({ button, onPress }: { button: Button; onPress(): void }): VNode {
  const { style, emoji, label, url, disabled } = button;
  const look = `button ${styles[style - 1]}`;
  const face = (
    <>
      {emoji && (
        <span class="emoji" aria-hidden={!!label}>
          {emoji.name}
        </span>
      )}
      {label && <span>{label}</span>}
    </>
  );
  return url && !disabled ? (
    <a class={look} href={url} target="_blank" rel="noreferrer">
      {face} <Icon name="link" />
    </a>
  ) : (
    <button type="button" class={look} disabled={disabled} onClick={onPress}>
      {face}
    </button>
  );
}

/** A menu is known by its placeholder, because its id and its position can change with every move. */
function kindOf({ components: [first] }: MessageView['components'][number]): string {
  return first && !('style' in first) ? `menu ${first.placeholder}` : 'buttons';
}

/** Keys under which an open menu and a focused button outlive an edit that adds or removes other rows. */
function rowKeys(rows: MessageView['components']): string[] {
  const kinds = rows.map(kindOf);
  return kinds.map((kind, index) => {
    const earlier = kinds.slice(0, index).filter((other) => other === kind);
    return `${kind} ${earlier.length}`;
  });
}

export function Controls({ message }: { message: MessageView }): VNode {
  const { act } = useSeat();
  const root = useRef<HTMLDivElement>(null);
  const used = useRef(false);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useProblem();

  // An edit often removes the control that had the focus, which would send a keyboard back to the top of the page.
  // After somebody else's move the focus goes to the group, so that a key meant for the old control presses nothing.
  const hadFocus = root.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    const focusIsLost = document.activeElement === document.body || document.activeElement?.matches(':disabled');
    const firstControl = root.current?.querySelector<HTMLElement>('button:enabled');
    if (focusIsLost && used.current) firstControl?.focus({ preventScroll: true });
    else if (focusIsLost && hadFocus) root.current?.focus({ preventScroll: true });
    used.current = false;
  }, [message]);

  async function send({ type, custom_id }: Control, values?: string[]): Promise<void> {
    used.current = true;
    setBusy(true);
    const result = await act({ kind: 'use', messageId: message.id, control: { type, custom_id }, values });
    setProblem(result.problem);
    setBusy(false);
  }

  // Buttons are keyed by position, so that the focus stays on Attack from one round to the next.
  const keys = rowKeys(message.components);
  return (
    <div class="controls" ref={root} tabIndex={-1} aria-busy={busy}>
      {message.components.map((row, rowIndex) => (
        <div class="row" key={keys[rowIndex]}>
          {row.components.map((control, index) =>
            'style' in control ? (
              <ControlButton key={index} button={control} onPress={() => send(control)} />
            ) : (
              <SelectMenu key="select" select={control} onChoose={(values) => send(control, values)} />
            ),
          )}
        </div>
      ))}
      <Problem text={problem} />
    </div>
  );
}
