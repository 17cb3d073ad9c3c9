/** Buying and selling, in one list. */
import { type EntityView, IDENTIFY_FEE, type ItemView, RARITIES } from '../../../dungeon/client/index.ts';
import { t } from '../../shell/language.ts';
import { css } from '../art/texels.ts';
import { SOUNDS } from '../audio/sounds.ts';
import { RARITY_COLOURS } from '../draw/adornments.ts';
import { lineWords } from '../log-words.ts';
import type { Run } from '../run.ts';
import { titleOf } from '../wording.ts';
import { Price, useDescription, Ware } from './parts.tsx';
import { Sheet } from './sheet.tsx';
import './trade.css';

export function Trade({ run }: { run: Run }) {
  const { scene, inventory, sheet } = run.client;
  const wares = [...scene.entities.values()].filter(({ offers }) => offers.includes('buy'));
  const goods = inventory.filter(({ verbs }) => verbs.some(({ verb }) => verb === 'sell' || verb === 'identify'));
  const latest = run.news.latest;
  return (
    <Sheet title={t('Trade')} side="right" class="trade" onClose={() => run.open(undefined)}>
      <div class="sheet-body">
        <h3 class="caption">{t('For sale')}</h3>
        {wares.length === 0 && <small>{t('Sold out.')}</small>}
        <ul>
          {wares
            .sort((a, b) => a.price - b.price || a.id - b.id)
            .map((ware) => (
              <ForSale key={ware.id} run={run} ware={ware} />
            ))}
        </ul>
        <h3 class="caption">{t('In your pack')}</h3>
        {goods.length === 0 && <small>{t('You have nothing to sell.')}</small>}
        <ul>
          {goods.map((item) => (
            <li key={item.id}>
              <span class="slot">
                <Ware look={item.look} unknown={item.unknown} />
                <b class="count">{item.count > 1 && item.count}</b>
              </span>
              <span>
                <b style={{ color: css(RARITY_COLOURS[item.rarity]) }}>{titleOf(item.name)}</b>
                <small>{item.worn && t('Worn')}</small>
              </span>
              <Deals run={run} item={item} />
            </li>
          ))}
        </ul>
      </div>
      <footer>
        <small role="status">{latest && lineWords(latest)}</small>
        <Price gold={sheet.gold} />
      </footer>
    </Sheet>
  );
}

function ForSale({ run, ware }: { run: Run; ware: EntityView }) {
  const { client } = run;
  const description = useDescription(client, ware);
  // The hero walks over to it meanwhile, and a second order would replace the first.
  const buy = () => client.busy || client.tap(ware.x, ware.y, { offer: 'buy', target: ware });
  return (
    <li>
      <span class="slot">
        <Ware look={ware.look} />
      </span>
      <span>
        <b style={{ color: css(RARITY_COLOURS[RARITIES[ware.rank]]) }}>{titleOf(ware.name)}</b>
        <small>{description && t(description.text)}</small>
      </span>
      <button type="button" class="button primary" disabled={ware.price > client.sheet.gold} onClick={buy}>
        {t('Buy')} <span class="unseen">{titleOf(ware.name)}</span> <Price gold={ware.price} />
      </button>
    </li>
  );
}

/** What a trader in sight will do with something that the hero carries. */
export function Deals({ run, item }: { run: Run; item: ItemView }) {
  const { client, speaker } = run;
  const deal = (verb: 'sell' | 'identify', word: string, gold: number) =>
    item.verbs.some((each) => each.verb === verb) && (
      <button
        type="button"
        class="button"
        disabled={verb === 'identify' && gold > client.sheet.gold}
        onClick={() => {
          speaker.play(SOUNDS.tick);
          client.handle(item.id, verb);
        }}
      >
        {word} <span class="unseen">{titleOf(item.name)}</span> <Price gold={gold} />
      </button>
    );
  return (
    <>
      {deal('identify', t('Identify'), IDENTIFY_FEE)}
      {deal('sell', t('Sell'), item.price)}
    </>
  );
}
