/** The one call that we use. The published types would bring Node's globals into the engines. */
declare module 'papaparse' {
  const Papa: {
    parse(
      text: string,
      config: { delimiter: string; newline: '\n'; preview?: number },
    ): { data: string[][]; errors: { row?: number }[] };
  };
  export default Papa;
}
