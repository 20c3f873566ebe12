// Modules that vite.config.mts makes from files when the site is built.

declare module 'virtual:wordlists' {
  const texts: import('../solver/lexicon').WordlistTexts;
  export default texts;
}

declare module 'virtual:own-games' {
  /** The games from game files, without their lists. */
  const games: readonly import('../game/games').Game[];
  export default games;
}

declare module 'virtual:own-words' {
  /** The same by id, with their lists and the openers that the build has found. */
  const games: Record<string, import('../game/games').Game & { openers: Record<string, unknown> }>;
  export default games;
}

declare module 'virtual:bank' {
  /** The words alone, for a page that has no need of the solver. `own` is by a game's id. */
  const words: {
    classic: string;
    others: string;
    own: Record<string, Pick<import('../game/games').Game, 'words' | 'answers'>>;
  };
  export default words;
}

declare module 'virtual:past-answers' {
  const history: readonly import('../solver/prior').PastAnswer[];
  export default history;
}

declare module 'virtual:days' {
  /** Each game's days, oldest first. */
  const days: readonly {
    game: import('../game/games').Game;
    days: readonly import('./record/packed-day').PackedDay[];
  }[];
  export default days;
}

declare module 'virtual:manual' {
  /** Where the repository's files can be read, if a workflow has built the site. */
  const address: string | null;
  export default address;
}
