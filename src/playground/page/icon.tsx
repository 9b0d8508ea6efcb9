import type { VNode } from 'preact';

const paths = {
  hash: 'M10 3 7 21M17 3l-3 18M4 9h17M3 15h17',
  menu: 'M4 6h16M4 12h16M4 18h16',
  chevron: 'm6 9 6 6 6-6',
  check: 'm5 12 5 5 9-10',
  close: 'M6 6l12 12M18 6 6 18',
  send: 'M4 4l17 8-17 8 3-8zM7 12h7',
  slash: 'M15 5 9 19',
  eye: 'M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z',
  file: 'M6 2h8l5 5v15H6zM14 2v5h5M9 13h7M9 17h7',
  download: 'M12 4v11m-5-4 5 5 5-5M5 20h14',
  link: 'M14 4h6v6m0-6-9 9m7 2v5H4V6h5',
  crown: 'M4 18 3 7l5 4 4-6 4 6 5-4-1 11z',
  chat: 'M12 3a9 9 0 0 0-7 14.6L3 21h9a9 9 0 0 0 0-18z',
};

export function Icon({ name }: { name: keyof typeof paths }): VNode {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
