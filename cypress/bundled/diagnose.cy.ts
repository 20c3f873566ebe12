import { surveyOfSavedPage, type SavedPage } from '../../src/bot/browser/survey';

it('reads each saved page as the bot would', () => {
  cy.task<SavedPage[]>('savedPages')
    .then({ timeout: 60_000 }, async (pages) => {
      const surveys = [];
      for (const page of pages) surveys.push(await surveyOfSavedPage(cy.$$('body')[0]!, page));
      return surveys;
    })
    .then((surveys) => cy.task('keepSurveys', surveys));
});
