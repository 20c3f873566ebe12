/** Whether today's letters are shown, left out, or kept behind a click where a page allows that. */
export type Spoilers = 'on' | 'off' | 'folded';
