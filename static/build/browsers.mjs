/** The oldest browsers that the pages work in, under the names that esbuild and MDN share. */
export const OLDEST = { chrome: 108, firefox: 110, safari: 16 };
