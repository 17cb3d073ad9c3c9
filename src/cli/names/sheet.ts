import { BOM, type Cells, csvLineOf } from '../../names/csv.ts';
import { OutputFile } from './output-file.ts';
import { Spool } from './spool.ts';

/** A CSV file of any length, which appears when it is whole. */
export class Sheet {
  readonly #file: OutputFile;
  readonly #lines = new Spool();

  private constructor(file: OutputFile, headings: Cells) {
    this.#file = file;
    this.#lines.push(BOM + csvLineOf(headings));
  }

  static async claim(path: string, force: boolean | undefined, headings: Cells): Promise<Sheet> {
    return new Sheet(await OutputFile.claim(path, force), headings);
  }

  add(cells: Cells): void {
    this.#lines.push(csvLineOf(cells));
  }

  write(): Promise<void> {
    return this.#file.write(this.#lines.text('\r\n'));
  }
}
