import { rowOf } from '../../../src/game/colours';
import {
  DATE,
  expectHonestWin,
  guessesIn,
  pictureOf,
  README,
  RECORD,
  testScenario,
  warmUp,
} from './scenario';

function recordOf(outcome, guesses) {
  const answer = outcome === 'won' ? 'kefir' : null;
  const attempts = [{ rows: guesses.map((guess) => rowOf(guess, 'kefir')) }];
  return JSON.stringify({ version: 1, date: DATE, number: 1729, outcome, answer, attempts });
}

const PICTURE = `screenshots/${DATE}.png`;

const complaintsIn = ({ journal }) => journal.moves.filter((move) => move.complaint);

describe('whatever the game brings', () => {
  before(warmUp);

  testScenario(
    'a loss is followed by a winning retry, and recorded as that',
    {
      answer: 'vaunt',
      played: [],
      tries: 2,
      settings: { WORDLE_STRATEGY: 'frequency' },
      files: { 'README.md': README },
    },
    (run) => {
      expectHonestWin(run);
      expect(run.day.attempts[0].rows).to.have.length(6);
      expect(run.files['README.md']).to.include('on a retry').and.include('Streak 0');
    },
  );

  testScenario(
    'it spells its way to an answer that the bank lacks',
    { answer: 'janky', wholeGame: true, tries: 'any' },
    (run) => {
      expectHonestWin(run);
      const refused = complaintsIn(run).map((move) => move.guess);
      expect(refused).to.deep.equal([...new Set(refused)]);
    },
  );

  testScenario(
    'it goes on with a game that is under way, at the real speed',
    { played: ['crane', 'tiger', 'fever'], pace: 1, obstacles: { welcome: {} } },
    ({ day }) => {
      expect(day.attempts).to.have.length(1);
      expect(guessesIn(day)).to.deep.equal(['crane', 'tiger', 'fever', 'kefir']);
    },
  );

  testScenario(
    'it photographs a game that is already won',
    { played: ['crane', 'kefir'], obstacles: { welcome: {}, loginPrompt: {} } },
    ({ day, files }) => {
      expect(guessesIn(day)).to.deep.equal(['crane', 'kefir']);
      expect(files).to.have.property('screenshots/latest.png');
    },
  );

  testScenario(
    'it switches hard mode on and obeys it',
    {
      obstacles: { help: { delay: 30 } },
      settings: { WORDLE_HARD: 'true', WORDLE_OPENER: 'fiber,crane' },
    },
    (run) => {
      expectHonestWin(run);
      expect(run.journal.moves.every((move) => move.hard)).to.equal(true);
      expect(complaintsIn(run)).to.deep.equal([]);
    },
  );

  testScenario(
    'a page found in hard mode is obeyed',
    { hard: true, settings: { WORDLE_OPENER: 'fiber,crane' } },
    (run) => {
      expectHonestWin(run);
      expect(run.day.hard).to.equal(true);
      expect(complaintsIn(run)).to.deep.equal([]);
    },
  );

  testScenario(
    'a later run goes on from the rows of one that crashed, and counts them',
    { files: { [RECORD]: recordOf('unfinished', ['crane', 'tiger', 'fever']) } },
    ({ day, taken }) => {
      expect(taken).to.deep.equal(['kefir']);
      expect(guessesIn(day)).to.deep.equal(['crane', 'tiger', 'fever', 'kefir']);
    },
  );

  testScenario(
    'a day already won is played from nothing and never rewritten',
    { files: { [RECORD]: recordOf('won', ['kefir']), [PICTURE]: 'old', 'README.md': README } },
    ({ files, taken, log }) => {
      expect(files).to.include({ [RECORD]: recordOf('won', ['kefir']), [PICTURE]: btoa('old') });
      expect(files['README.md']).to.include('<b>1/6</b>');
      expect(guessesIn(JSON.parse(files[`.practice/${RECORD}`]))).to.deep.equal(taken);
      expect(taken.length).to.be.above(1);
      expect(log).to.include('already won');
    },
  );

  testScenario(
    'a day that was won without its picture gets one, and its record stays',
    { files: { [RECORD]: recordOf('won', ['crane', 'kefir']) } },
    ({ files, taken }) => {
      expect(taken).to.deep.equal(['crane', 'kefir']);
      expect(files)
        .to.include({ [RECORD]: recordOf('won', ['crane', 'kefir']) })
        .and.have.property(PICTURE);
    },
  );

  for (const afterKeys of [3, 8]) {
    testScenario(
      `a reload past midnight, after ${afterKeys} keys, files the win under the new day`,
      {
        date: '2026-03-15',
        reload: { afterKeys },
        settings: { WORDLE_OPENER: 'crane,stone' },
        clocks: [`${DATE}T23:50:00`, '2026-03-15T00:00:05'],
        answers: { [DATE]: 'vaunt', '2026-03-15': 'stone' },
      },
      ({ day, files }) => {
        expect(day).to.include({ number: 1730, answer: 'stone' });
        expect(day.attempts).to.have.length(1);
        expect(files['wordlists/past-answers.csv']).to.equal('date,word\n2026-03-15,stone\n');
      },
    );
  }

  testScenario(
    'the time zone reaches a browser that has not been started in it',
    { date: '2026-03-15', clocks: [`${DATE}T20:00:00Z`], settings: { TZ: 'Pacific/Auckland' } },
    (run) => {
      const reset = { command: 'Emulation.setTimezoneOverride', params: { timezoneId: '' } };
      return Cypress.automation('remote:debugger:protocol', reset).then(() => expectHonestWin(run));
    },
  );

  testScenario(
    'a damaged record is named and left alone, and the day is still played',
    {
      files: { [RECORD]: '{"version": 1, "da', 'wordlists/past-answers.csv': 'date,word\nsoon,x' },
    },
    ({ files, log }) => {
      expect(files[RECORD]).to.equal('{"version": 1, "da');
      expect(log).to.include(RECORD).and.include('past-answers.csv');
      expect(JSON.parse(files[`results/${DATE}.2.json`]).answer).to.equal('kefir');
    },
  );

  testScenario(
    "a game that runs past midnight keeps its puzzle's date",
    { clocks: [`${DATE}T23:59:58`], obstacles: { welcome: { delay: 2200 } } },
    expectHonestWin,
  );

  testScenario(
    "a retry after midnight is the next day's game, and starts from nothing",
    {
      clocks: [`${DATE}T23:50:00`, '2026-03-15T00:00:05'],
      answers: { [DATE]: 'vaunt', '2026-03-15': 'stone' },
      settings: { WORDLE_STRATEGY: 'frequency' },
      tries: 2,
    },
    ({ day, files }) => {
      const next = JSON.parse(files['results/2026-03-15.json']);
      expect(day.outcome).to.equal('lost');
      expect(next).to.include({ number: 1730, answer: 'stone' });
      expect(next.attempts).to.have.length(1);
    },
  );

  testScenario(
    'without spoilers, no letter is in the picture, README, summary or log',
    {
      unknownWords: ['crane'],
      settings: { WORDLE_SPOILERS: 'false', WORDLE_OPENER: 'crane' },
      files: { 'README.md': README },
    },
    async ({ files, log, commandLog, journal }) => {
      const told = [log, ...commandLog, files['README.md'], files['summary.md']]
        .join()
        .toLowerCase();
      for (const { guess } of journal.moves)
        expect(told).not.to.match(new RegExp(`\\b${guess}\\b`));
      expect([log, ...commandLog].join()).not.to.include('^');
      const picture = await pictureOf(files['screenshots/latest.png']);
      const acrossFirstTile = Cypress._.times(40, (x) => picture.at(20 + x, 42));
      expect(new Set(acrossFirstTile).size).to.equal(1);
    },
  );
});
