import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { csvOf } from '../../../names/csv.ts';
import { fixed } from '../../../names/fixed.ts';
import { Avatar } from '../../shell/avatar.tsx';
import { download } from '../../shell/download.ts';
import { phrase, t, translateAll } from '../../shell/language.ts';
import { Progress } from '../parts/progress.tsx';
import { useJob } from '../parts/use-job.ts';
import { SCORE_MODE_NAMES } from '../terms.ts';
import { type Batch, type Column, DECIMALS, type Row } from './batch.ts';

const PAGE = 100;
/** Laying the table out more often takes a core from the fights. */
const REDRAW_MS = 400;

const TITLES = {
  line: '#',
  name: phrase('Name'),
  sum: phrase('Sum'),
  mean: phrase('Win rate %'),
  counted: phrase('Opponents##a count'),
  skipped: phrase('Skipped'),
};
const MEANINGS = { ...SCORE_MODE_NAMES, skipped: phrase('An opponent who shares a name with the group is skipped.') };

interface Order {
  readonly by: 'line' | 'name' | Column;
  readonly descending: boolean;
}

const collator = new Intl.Collator(undefined, { numeric: true });

/** Rows that lack the figure come last in either direction. */
function sorted(rows: readonly Row[], { by, descending }: Order): Row[] {
  const sign = descending ? -1 : 1;
  if (by === 'line') return descending ? rows.toReversed() : [...rows];
  if (by === 'name') return rows.toSorted((one, other) => sign * collator.compare(one.group.label, other.group.label));
  const rank = ({ figures }: Row) => sign * (figures[by] ?? sign * Number.MAX_VALUE);
  return rows.toSorted((one, other) => rank(one) - rank(other));
}

function figureText({ figures }: Row, column: Column): string | undefined {
  return figures[column] === undefined ? undefined : fixed(figures[column], DECIMALS[column]);
}

export function Results({ batch }: { batch: Batch }) {
  const job = useJob(batch.run, REDRAW_MS);
  const { columns } = batch;
  const main = columns.includes('sum') ? 'sum' : 'mean';
  const [order, setOrder] = useState<Order>({ by: main, descending: true });
  const [page, setPage] = useState(0);
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => void panel.current?.scrollIntoView({ block: 'nearest' }), []);
  const rows = useMemo(() => sorted(batch.rows, order), [order, order.by in DECIMALS && batch.share]);
  const pages = Math.ceil(rows.length / PAGE);
  const heads = ['line', 'name', ...columns] as const;
  const titles: Partial<Record<Order['by'], string>> = translateAll(TITLES);
  const meanings: Partial<Record<Order['by'], string>> = translateAll(MEANINGS);

  function sortBy(by: Order['by']) {
    setOrder({ by, descending: by === order.by ? !order.descending : by !== 'line' && by !== 'name' });
    setPage(0);
  }

  function save() {
    const numberIn = (row: Row, column: Column) => {
      const text = figureText(row, column);
      return text === undefined ? undefined : Number(text);
    };
    const lines = rows.map((row) => [row.group.label, ...columns.map((column) => numberIn(row, column))]);
    download('names.csv', 'text/csv', csvOf([heads.slice(1).map((head) => titles[head] ?? head), ...lines]));
  }

  return (
    <section class="panel results" ref={panel}>
      <Progress
        job={job}
        share={batch.share}
        count={t('{done} of {all} lines', { done: batch.rowsDone, all: rows.length })}
        unfinished={batch.unfinished}
      />
      <div class="results-table" key={page}>
        <table>
          <thead>
            <tr>
              {heads.map((head) => (
                <th
                  key={head}
                  aria-sort={head !== order.by ? undefined : order.descending ? 'descending' : 'ascending'}
                >
                  <button type="button" title={meanings[head]} onClick={() => sortBy(head)}>
                    {titles[head] ?? head}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(page * PAGE, (page + 1) * PAGE).map((row) => (
              <tr key={row.line}>
                <td class="muted">{row.line}</td>
                <th scope="row" title={row.group.label}>
                  <Avatar name={row.group.members[0].team ?? row.group.members[0].name} /> <bdi>{row.group.label}</bdi>
                </th>
                {columns.map((column) => (
                  <td key={column} data-main={column === main}>
                    {figureText(row, column) ?? '–'}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {main === 'sum' && (
        <p class="aside">{`${t('A score is the wins in 10,000 fights against ever new names.')} ${t('With p in front they are ordinary, with q strong; d writes every line twice.')}`}</p>
      )}
      <div class="results-foot">
        <button type="button" class="button" onClick={save}>
          {t('Save as CSV')}
        </button>
        {pages > 1 && (
          <>
            <button
              type="button"
              class="key"
              aria-label={t('Page before')}
              disabled={page === 0}
              onClick={() => setPage(page - 1)}
            >
              ‹
            </button>
            {page + 1} / {pages}
            <button
              type="button"
              class="key"
              aria-label={t('Next page')}
              disabled={page === pages - 1}
              onClick={() => setPage(page + 1)}
            >
              ›
            </button>
          </>
        )}
      </div>
    </section>
  );
}
