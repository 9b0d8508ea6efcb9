import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Modal } from '../protocol.ts';
import { Avatar } from './avatar.tsx';
import { Icon } from './icon.tsx';
import { Problem, useProblem } from './problem.tsx';
import { useSeat } from './seat.ts';

const paragraphStyle = 2;

function Field({ label, description, component }: Modal['components'][number]): VNode {
  const { custom_id: name, required = true, placeholder, value } = component;
  const id = `field-${name}`;
  const limits = { minLength: component.min_length, maxLength: component.max_length ?? 4000 };
  const input = { id, name, required, placeholder, defaultValue: value, autocomplete: 'off', ...limits };
  return (
    <div class="field">
      <label for={id} data-required={required}>
        {label}
      </label>
      {description && <small>{description}</small>}
      {component.style === paragraphStyle ? <textarea rows={4} {...input} /> : <input type="text" {...input} />}
    </div>
  );
}

interface Props {
  modal: Modal;
  /** The message whose control opened it. */
  messageId: string | undefined;
  onClose(): void;
}

export function ModalForm({ modal, messageId, onClose }: Props): VNode {
  const { world, t, act } = useSeat();
  const dialog = useRef<HTMLDialogElement>(null);
  const [problem, setProblem] = useProblem();
  const close = () => dialog.current?.close();
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('input, textarea')?.focus();
  }, []);

  async function submit(form: HTMLFormElement): Promise<void> {
    const fields = Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
    const result = await act({ kind: 'submit', modal, messageId, fields });
    if (result.problem) setProblem(result.problem);
    else close();
  }

  return (
    <dialog ref={dialog} aria-label={modal.title} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void submit(event.currentTarget);
        }}
      >
        <header>
          <Avatar person={world.bot} />
          <h2>{modal.title}</h2>
          <button type="button" aria-label={t('playground.form.close')} onClick={close}>
            <Icon name="close" />
          </button>
        </header>
        {modal.components.map((field) => (
          <Field key={field.component.custom_id} {...field} />
        ))}
        <Problem text={problem} />
        <footer>
          <button type="button" class="button secondary" onClick={close}>
            {t('playground.form.cancel')}
          </button>
          <button type="submit" class="button primary">
            {t('playground.form.submit')}
          </button>
        </footer>
      </form>
    </dialog>
  );
}
