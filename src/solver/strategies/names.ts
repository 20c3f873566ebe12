// Apart from the strategies themselves, so that reading the settings loads no search code.
export const STRATEGY_NAMES = ['best', 'bold', 'entropy', 'frequency', 'random'] as const;

export type StrategyName = (typeof STRATEGY_NAMES)[number];

export const DEFAULT_STRATEGY: StrategyName = 'best';
