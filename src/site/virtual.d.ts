// Modules that vite.config.mts makes from files when the site is built.

declare module 'virtual:wordlists' {
  const texts: import('../solver/lexicon').WordlistTexts;
  export default texts;
}

declare module 'virtual:past-answers' {
  const history: readonly import('../solver/prior').PastAnswer[];
  export default history;
}

declare module 'virtual:days' {
  /** Oldest first. */
  const days: readonly import('../record/day').DayRecord[];
  export default days;
}
