import type { PaintedBoards } from '../../game/palette';

/** What the bot sees on a page at one moment. */
export interface Survey {
  readonly boards?: { readonly form: 'markup' | 'looks'; readonly rows: PaintedBoards } | undefined;
  /** A sentence on what the page has instead, such as rows of six tiles. */
  readonly inPlaceOfBoards?: string | undefined;
  readonly cover?: 'dialog' | 'advertisement' | 'bot check' | undefined;
  /** The controls on the cover, or on a page with no boards, in the order that they are tried. */
  readonly controls: readonly {
    /** Its label or else a selector, as the `press` setting takes it. */
    readonly press: string;
    readonly standing: 'allowed' | 'known' | 'likely' | 'unknown' | 'declined';
    readonly reason?: string;
  }[];
  /** The lines of the `press` setting that name nothing on the page. */
  readonly unmatched: readonly string[];
}
