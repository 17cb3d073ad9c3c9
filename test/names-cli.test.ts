import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportOverlays, runFight, score, winRate } from '../src/names/index.ts';
import { namesFolder } from './support/names-folder.ts';

const LISTS = { 't.txt': 'oak\nelm+fir\n', 'p.txt': 'ash\nbirch\noak\n', 'm.txt': 'yew\nbox\n' };
const BATCH = 'bench batch-rate -l t.txt -p p.txt -n 100';
const PAIR = 'bench pair -l t.txt -p p.txt --teammate-list m.txt --head 1 -n 100';
const WALL = 'diy[36,999999,36,36,36,999999,36,1000000]{}';

const folder = (files: Record<string, string | Buffer> = LISTS) => namesFolder(files);

test('the language follows --lang, or else the locale', () => {
  const { run } = folder({ 'own.json': '\ufeff{"die":"[1] zzz"}' });
  expect(run('fight -r ash\\nbirch').stdout).toMatch(/^=== Players ===.*goes down.*win_idx=\d\n$/s);
  expect(run('fight -r ash\\nbirch', '', 'zh_CN.UTF-8').stdout).toMatch(/^=== 玩家状态 ===.*倒地不起/s);
  expect(run('--lang own.json fight -r ash\\nbirch').stdout).toMatch(/^=== 玩家状态 ===.* zzz/s);
});

test('every form of a fight tells the same one', () => {
  const { run, json } = folder();
  const input = 'ash\nbirch\n\noak\nelm';
  const { outcome, rounds } = runFight(input);
  const [trace] = json('runtime normalized-run', input);
  expect([trace.winner, trace.rounds.length]).toEqual([outcome.winner, outcome.rounds]);
  expect(json('digest', JSON.stringify({ input }))).toEqual([
    { winner: outcome.winner, rounds: outcome.rounds, rc4: rounds.at(-1)?.rc4, digest: trace.digest },
  ]);
  const stream = json('fight --jsonl', input);
  expect(stream.map(({ type }) => type)).toEqual(['initial', ...rounds.map(() => 'frame'), 'result']);
  for (const command of ['fight', 'raw', 'diff'])
    expect(json(`${command} --json`, input)[0].result).toEqual(stream.at(-1).data);
  expect(run('runtime diff', input).stdout).toBe(run('diff', input).stdout);
  expect(run('fight --out-raw', input).stdout).toBe(run('raw', input).stdout);
});

test('fight --jsonl has the envelope and the fields of tswn', () => {
  const [initial, ...frames] = folder()
    .json('fight --jsonl', 'ash@elm\nbirch')
    .map(({ data }) => data);
  const result = frames.pop();
  const { start, outcome } = runFight('ash@elm\nbirch');
  expect(initial[0]).toMatchObject({ id: 0, id_name: 'ash', id_key_name: 'ash@elm', max_hp: start[0].maxHp });
  expect(result).toMatchObject({ frames_emitted: frames.length, winner_team_indices: [outcome.winner] });
  expect(frames.map(({ finished }) => finished).indexOf(true)).toBe(frames.length - 1);

  const blow = frames.flatMap(({ updates }) => updates).find(({ tone }) => tone === 'damage');
  const clips = frames.flatMap(({ rows }) => rows).flatMap(({ clips }) => clips);
  const { parts, sidebar_previous_states: before, sidebar_states: after } = clips.find(({ tone }) => tone === 'damage');
  const { hp } = before[blow.target_id];
  expect(after[blow.target_id].hp).toBe(hp + blow.hp_delta);
  expect(parts.filter(({ show_hp }) => show_hp)).toMatchObject([
    { kind: 'player', player_id: blow.target_id, hp_before: hp, hp_after: hp - blow.param },
  ]);
  expect(clips.at(-1)).toMatchObject({ winner: true, delay: 3000 });
});

test('digest answers every line, and fails only for one that it cannot read', () => {
  const { run } = folder();
  expect(run('digest', '{"input":"a"}\r\n\r\n')).toMatchObject({ status: 0, stdout: '{"error":"tooFewPlayers"}\n' });
  const broken = run('digest', 'oops\n{"input":"a\\nb"}');
  expect(broken).toMatchObject({ status: 1, stdout: expect.stringMatching(/^\{"error":"badInput"\}\n\{"winner"/) });
  expect(broken.stderr).toContain('line 1');
});

test('the commands agree with the library', () => {
  const { json } = folder();
  const { wins } = winRate('ash\n\nbirch', { fights: 300 });
  expect(json('bench win-rate -r ash\\nbirch --total 300 --buckets-step 200 --json')).toMatchObject([
    { wins, total: 300, buckets: [{ total: 200 }, { wins }] },
  ]);
  expect(json('raw -r !test!\\n\\nash\\n\\nbirch -n 300 --json')).toMatchObject([{ wins }]);
  expect(json('bench group-win-rate -l ash -a birch -a oak -n 300 --json')[0].against[0].wins).toBe(wins);
  const strong = { wins: score('ash', { fights: 300, mode: 'qp' }).wins };
  expect(json('bench auto -r !test!\\n!\\n\\nash -n 300 --json')).toMatchObject([{ scores: { qp: strong } }]);
  expect(json('namer-pf -r ash -n 300 --mode qp --json')).toMatchObject([{ label: 'ash', scores: { qp: strong } }]);
});

test('namer-pf puts the best of a list, or all of it, into a spreadsheet', () => {
  const names = ['ash', '=1+1', '白桦', 'oak, the "old"', '007', 'elm', 'yew'];
  const { run, json, read } = folder({ 'names.txt': `\ufeff${names.join('\r\n')}\r\n` });
  const rate = 'namer-pf -f names.txt -n 100 --mode pp';
  const all = json(`${rate} --json -o all.csv`);
  const cells = ['"ash"', `"'=1+1"`, '"白桦"', '"oak, the ""old"""', `"'007"`, '"elm"', '"yew"'];
  const rows = all.map(({ label, sum }, at) => ({ label, sum, line: `${cells[at]},${sum},${sum}\r\n` }));
  const sheetOf = (rows) => `\ufeff"name","pp","sum"\r\n${rows.map(({ line }) => line).join('')}`;
  expect(read('all.csv')).toBe(sheetOf(rows));

  const best = rows.toSorted((one, other) => other.sum - one.sum).slice(0, 2);
  const screen = ['pp|sum|name', ...best.map(({ label, sum }) => `${sum}|${sum}|${label}`), ''];
  expect(run(`${rate} --top 2 -o best.csv`).stdout).toBe(screen.join('\n'));
  expect(read('best.csv')).toBe(sheetOf(best));
});

test('a closed pipe ends a command, but not before its files are written', async () => {
  const { runUnread, snapshot } = folder();
  const commands = ['namer-pf -f p.txt -n 1000000000', 'namer-pf -f p.txt -n 100 -o all.csv', 'icon save . ash oak'];
  expect(await Promise.all(commands.map(runUnread))).toEqual([0, 0, 0]);
  expect(snapshot()).toMatchObject({ 'all.csv': expect.stringContaining('"oak"'), 'oak.png': expect.any(String) });
});

test('weighted targets are averaged by their factors', () => {
  const toml = '[[targets]]\nfactor = 3\nplayers = ["oak"]\n\n[[targets]]\nfactor = 1.0\nplayers = ["ash"]\n';
  const { json, run } = folder({ 't.txt': toml, 'p.txt': 'ash', 'bad.toml': toml.replace('3', '0') });
  const expected = (3 * winRate('ash\n\noak', { fights: 100 }).percent + 50) / 4;
  expect(json(`${BATCH} --weighted-targets --json`)).toMatchObject([{ avg_win_rate: expected, valid_matchups: 2 }]);
  expect(run(BATCH).stderr).toContain('--target-factored');
  expect(run(`${BATCH} -l bad.toml --target-factored`).stderr).toContain('target 1: factor');
});

test('pair takes groups on both lists, and warns when an overlay loses the powers of a weapon', () => {
  const files = { 't.txt': 'oak+elm+fir+lime', 'p.txt': 'ash++birch', 'm.txt': 'yew++box', 'plus.txt': 'yew+box' };
  const { json, run } = folder({ ...files, 'armed.txt': 'ash+axe\nash+死亡笔记' });
  const side = [...exportOverlays('ash'), ...exportOverlays('birch'), 'yew', 'box'].join('\n');
  const expected = [{ score: winRate(`${side}\n\noak\nelm\nfir\nlime`, { fights: 100 }).percent }];
  expect(json(`${PAIR} --json`)).toMatchObject(expected);
  expect(json(`${PAIR} --teammate-list plus.txt --teammate-list-single-plus --json`)).toMatchObject(expected);
  const armed = run(`${PAIR} -p armed.txt`);
  expect(armed).toMatchObject({ status: 0, stderr: expect.stringMatching(/^arena: armed.txt: line 2: [^\n]*\n$/) });
});

test('lists with a BOM, CRLF and blank lines give the same results', () => {
  const messy = Object.entries(LISTS).map(([name, text]) => [name, `\ufeff\r\n${text.replaceAll('\n', ' \r\n\r\n')}`]);
  const [clean, saved] = [folder(), folder(Object.fromEntries(messy))].map(({ run, read }) => {
    run(`${BATCH} -o a`);
    run(`${PAIR} -o b`);
    return [read('a'), read('b'), run('to-diy -f p.txt').stdout];
  });
  expect(saved).toEqual(clean);
  expect(clean[0]).toMatch(/^[\d.]+ ash\n[\d.]+ birch\n[\d.]+ oak\n$/);
});

test.each([`${BATCH} -o ash.png`, 'to-diy -r ash -o ash.png', 'namer-pf -r ash -n 9 -o ash.png', 'icon save . ash'])(
  '%s replaces a file only when forced',
  (args) => {
    const { run, read } = folder({ ...LISTS, 'ash.png': 'precious' });
    expect(run(args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('--force') });
    expect(read('ash.png')).toBe('precious');
    expect(run(`${args} --force`).status).toBe(0);
    expect(read('ash.png')).not.toBe('precious');
  },
);

test('an icon stays in its folder whatever the name', () => {
  const { cwd, run, json } = folder({});
  run('icon save icons ../up');
  expect(readdirSync(join(cwd, 'icons'))).toEqual(['..%2Fup.png']);
  expect(run('icon b64 ../up').stdout).toBe(
    `data:image/png;base64,${readFileSync(join(cwd, 'icons/..%2Fup.png'), 'base64')}\n`,
  );
  expect(run('icon show ash').stdout).toContain(`Border: ${json('icon show ash --json')[0].border}`);
});

test('a fight that never ends says so', () => {
  const { run } = folder();
  const input = `a+${WALL}\nb+${WALL}`;
  expect(run('fight --max-rounds 9', input).stdout).toContain('limit of 9 rounds');
  expect(run('diff --max-rounds 9', input).stderr).toContain('limit of 9 rounds');
  expect(run('bench win-rate -n 2', input).stderr).toContain('2 fights had no winner');
});

test.each<[string, string | Buffer, number, RegExp]>([
  ['fight', 'ash', 1, /line 1: too few players/],
  ['fight', Buffer.from('ash\n\xc3\x28\n', 'latin1'), 1, /line 2: the text is not UTF-8/],
  ['namer-pf', `ash\n\n${'x'.repeat(65)}`, 1, /line 3: .*64 characters/],
  ['to-diy', 'ash\nbirch+ol:{', 1, /line 2: broken overlay/],
  ['namer-pf -t 2 --json', 'seed:1@!', 1, /too few players/],
  ['bench auto', '!test!', 1, /no names/],
  [`${BATCH} -o no/such/file`, '', 1, /cannot write/],
  ['fight', '', 2, /no names/],
  ['fight -f missing', '', 2, /cannot read missing/],
  ['--lang fr fight', 'a\nb', 2, /--lang takes/],
  ['bench win-rate -n 0', 'a\nb', 2, /whole number/],
  ['bench win-rate -s -t 2', 'a\nb', 2, /cannot be used with/],
  ['namer-pf --mode pp,xx', 'a', 2, /'xx'/],
  [`${BATCH} --log`, '', 2, /need --out-file/],
])('mistake %#, in %s, is named without a stack trace', (args, input, status, cause) => {
  const result = folder().run(args, input);
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(cause) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
});
