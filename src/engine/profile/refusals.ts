export type ProfileRefusal = { refused: 'nobody-to-reward' };
