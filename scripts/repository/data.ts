/** What belongs to a repository's own bot, as opposed to the code. The README is part of both. */
export const PAST_ANSWERS = 'wordlists/past-answers.csv';
export const DATA = ['results', 'screenshots', PAST_ANSWERS];
export const README = 'README.md';
