import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** The width at which the style sheets make the sidebar a drawer. */
const narrow = matchMedia('(width < 800px)');

export interface Drawer {
  isOpen: boolean;
  /** For the button that opens it, which gets the focus back when it closes. */
  toggle: RefObject<HTMLButtonElement | null>;
  open(): void;
  close(): void;
}

/** The sidebar on a phone. It takes the focus while it is open, and closes on Esc or when the window is widened. */
export function useDrawer(): Drawer {
  const [isOpen, setOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  const wasOpen = useRef(false);
  const close = (): void => setOpen(false);

  useLayoutEffect(() => {
    if (isOpen) document.querySelector<HTMLElement>('.places [aria-current="true"]')?.focus();
    else if (wasOpen.current) toggle.current?.focus();
    wasOpen.current = isOpen;
  }, [isOpen]);

  useLayoutEffect(() => {
    function closeOnEscape({ key }: KeyboardEvent): void {
      if (key === 'Escape') close();
    }
    addEventListener('keydown', closeOnEscape);
    narrow.addEventListener('change', close);
    return () => {
      removeEventListener('keydown', closeOnEscape);
      narrow.removeEventListener('change', close);
    };
  }, []);

  return { isOpen, toggle, open: () => setOpen(true), close };
}
