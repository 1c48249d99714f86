/** The address of one of Monaco's workers: see vite.config.ts. */
declare module 'virtual:monaco/*' {
  const url: string;
  export default url;
}
