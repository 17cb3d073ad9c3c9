export { Matchup, winRate } from './batch/matchup.ts';
export { type Meeting, type Rating, rateAgainst, type Target } from './batch/rating.ts';
export { Gauntlet, SCORE_MODES, type ScoreMode, type ScoreOptions, score } from './batch/score.ts';
export { percentOf, type Series, type SeriesOptions, scoreOf, sumTallies, type Tally, tally } from './batch/series.ts';
export { seriesOf, type Trial, trialOf } from './batch/trial.ts';
export {
  Fight,
  type FightEvent,
  type FighterInfo,
  type FighterState,
  type FightOptions,
  type FightRecord,
  type Outcome,
  type Round,
  runFight,
} from './fight.ts';
export { avatarPixels, ICON_SIZE } from './icon/avatar.ts';
export { type IconDesign, iconDesign } from './icon/design.ts';
export { iconDataUrl, iconKey, iconPixels, iconPng } from './icon/png.ts';
export { InputError, type InputErrorCode } from './input/errors.ts';
export { type Group, parseGroups, parseTestInput, type TestInput } from './input/lists.ts';
export { type Entry, type Lineup, parseEntry, parseLineup } from './input/parse.ts';
export { inputOfLink, linkFragment } from './link.ts';
export { exportOverlays, type OverlayFormat } from './overlay-export.ts';
export { type Profile, profiles } from './profile.ts';
export { confidenceInterval } from './search/interval.ts';
export { type Pattern, type PatternOptions, patternOf } from './search/pattern.ts';
export { RACE } from './search/race.ts';
export { type Find, type SearchOptions, type SearchResult, search } from './search/search.ts';
export { SIFT, TRAITS } from './search/sift.ts';
export { CHINESE } from './text/chinese.ts';
export { ENGLISH } from './text/english.ts';
export { JAPANESE } from './text/japanese.ts';
export { describe, displayName, sentence, textsFromGameFile } from './text/language.ts';
export { emojiOf, type MessageKey, type Texts, type Tone, toneOf } from './text/messages.ts';
export { RUSSIAN } from './text/russian.ts';
export { type Trace, type TraceEvent, traceFight, transcribe } from './trace.ts';
export { buildFrame, FIGHTER_STATES, type FrameSource, replay } from './view/frame.ts';
export type { Clip, Frame, HpChange, Part, Row, SnapshotAdapter } from './view/model.ts';
export type { Delegate, Step } from './work.ts';
