export type ShopRefusal = { refused: 'too-few-coins'; needed: number; held: number };
