export type TradeRefusal =
  | { refused: 'empty-offer' }
  | { refused: 'partner-left' }
  | { refused: 'their-box-full'; name: string }
  | { refused: 'offer-full'; most: number }
  | { refused: 'bad-amount'; most: number };
