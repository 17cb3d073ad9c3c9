/** The calls that we use, from Papa Parse's build for browsers. The published types would bring Node's globals into the engines. */
declare module 'papaparse/papaparse.min.js' {
  const Papa: {
    parse(
      text: string,
      config: { delimiter: string; newline: '\n'; preview?: number },
    ): { data: string[][]; errors: { row?: number }[] };
    unparse(rows: (readonly unknown[])[], config: { escapeFormulae: RegExp; quotes(cell: unknown): boolean }): string;
  };
  export default Papa;
}
