/** `consent-script.ts` as the source of a function that calls `findRequest`. The build writes it. */
export const CONSENT_SCRIPT: string;
