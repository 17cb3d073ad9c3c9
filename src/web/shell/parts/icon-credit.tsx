import { rich, t } from '../language.ts';

/** Their licence asks for this on each page that shows the icons. */
export function IconCredit() {
  const link = (href: string, text: string) => (
    <a href={href} rel="noreferrer">
      {text}
    </a>
  );
  return (
    <>
      {rich('Some pictures are recoloured from {site}, by Lorc, Delapouite and others, under {licence}.', {
        site: link('https://game-icons.net', 'game-icons.net'),
        licence: link('https://creativecommons.org/licenses/by/3.0/', 'CC BY 3.0'),
      })}{' '}
      {link('licenses.txt', t('All licences'))}
    </>
  );
}
