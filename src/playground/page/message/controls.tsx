import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Button, Control, MessageView } from '../../protocol.ts';
import { Icon } from '../icon.tsx';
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

export function Controls({ message }: { message: MessageView }): VNode {
  const { act } = useSeat();
  const root = useRef<HTMLDivElement>(null);
  const used = useRef(false);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();

  // An edit often removes the control that had the focus, which would send a keyboard back to the top of the page.
  useLayoutEffect(() => {
    if (used.current && (document.activeElement === document.body || document.activeElement?.matches(':disabled'))) {
      root.current?.querySelector('button:enabled')?.closest('button')?.focus({ preventScroll: true });
    }
    used.current = false;
  }, [message]);

  async function send({ type, custom_id }: Control, values?: string[]): Promise<void> {
    used.current = true;
    setBusy(true);
    const result = await act({ kind: 'use', messageId: message.id, control: { type, custom_id }, values });
    setProblem(result.problem);
    setBusy(false);
  }

  // Keyed by position, so that the focus stays on Attack from one round to the next.
  return (
    <div class="controls" ref={root} aria-busy={busy}>
      {message.components.map((row, rowIndex) => (
        <div class="row" key={rowIndex}>
          {row.components.map((control, index) =>
            'style' in control ? (
              <ControlButton key={index} button={control} onPress={() => send(control)} />
            ) : (
              <SelectMenu key="select" select={control} onChoose={(values) => send(control, values)} />
            ),
          )}
        </div>
      ))}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
