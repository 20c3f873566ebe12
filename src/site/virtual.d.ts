// Modules that vite.config.mts makes from files when the site is built.

declare module 'virtual:wordlists' {
  const texts: import('../solver/lexicon').WordlistTexts;
  export default texts;
}

declare module 'virtual:bank' {
  /** The words alone, for a page that has no need of the solver. */
  const words: readonly string[];
  export default words;
}

declare module 'virtual:past-answers' {
  const history: readonly import('../solver/prior').PastAnswer[];
  export default history;
}

declare module 'virtual:days' {
  /** By each game's id, oldest first. */
  const days: Record<string, readonly import('./record/packed-day').PackedDay[]>;
  export default days;
}

declare module 'virtual:manual' {
  /** The addresses of the manual's pages that the site links to. */
  const addresses: Record<'action' | 'forks', string>;
  export default addresses;
}
