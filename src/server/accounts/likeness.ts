const UNSEEN = /[\p{M}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** For each Latin letter, the digits and the Cyrillic, Greek and other letters that can pass for it. */
const LOOKALIKES = {
  a: 'аАΑαɑ',
  b: 'ВΒЬ',
  c: 'сСϲϹ',
  d: 'ԁ',
  e: 'еЕΕ',
  g: 'ɡ',
  h: 'һНΗ',
  j: 'јЈϳ',
  k: 'кКΚκ',
  l: 'iI1|іІΙιıӏӀǀ',
  m: 'МΜ',
  n: 'Ν',
  o: '0оОΟοօ',
  p: 'рРΡρ',
  q: 'ԛԚ',
  s: 'ѕЅ',
  t: 'ТΤ',
  u: 'υս',
  v: 'νѵѴ',
  w: 'ԝԜ',
  x: 'хХΧχ',
  y: 'уУΥүҮ',
  z: 'Ζ',
};
const LETTER_OF = new Map(
  Object.entries(LOOKALIKES).flatMap(([letter, others]) => [...others].map((other) => [other, letter])),
);

/** Equal for names that a player could take for each other. Accounts store theirs, so a change needs a migration. */
export function likenessOf(name: string): string {
  const seen = [...name.normalize('NFKD').replace(UNSEEN, '')];
  const letters = seen.map((character) => LETTER_OF.get(character) ?? character.toLowerCase()).join('');
  return letters.replaceAll('m', 'rn').replaceAll('w', 'vv');
}
