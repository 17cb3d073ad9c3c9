/** Made by `scripts/catalogues.ts`: by area and language, what loads the translations. */
declare module 'virtual:catalogues' {
  type Load = () => Promise<{ default: Record<string, string> }>;
  export const CATALOGUES: Record<string, Record<string, Load>>;
}
