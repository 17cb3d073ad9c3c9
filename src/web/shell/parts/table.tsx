import type { ComponentChildren } from 'preact';
import './table.css';

interface Props<Row> {
  label: string;
  rows: readonly Row[];
  /** Each column's cell, by its heading. */
  columns: Record<string, (row: Row, index: number) => ComponentChildren>;
  /** The heading of the column that takes the spare width. Those after it are set to the right. */
  wide: string;
  /** Shown instead of a table without rows. */
  empty: string;
  isOwn?(row: Row): boolean;
}

export function Table<Row>({ label, rows, columns, wide, empty, isOwn }: Props<Row>) {
  if (rows.length === 0) return <p class="aside">{empty}</p>;
  const classOf = (heading: string) => (heading === wide ? 'wide' : undefined);
  return (
    <table class="figures-table" aria-label={label}>
      <thead>
        <tr>
          {Object.keys(columns).map((heading) => (
            <th key={heading} scope="col" class={classOf(heading)}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index} aria-current={isOwn?.(row) || undefined}>
            {Object.entries(columns).map(([heading, cell]) => (
              <td key={heading} class={classOf(heading)}>
                {cell(row, index)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
