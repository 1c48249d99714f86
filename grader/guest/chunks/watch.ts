export { resetWatch, watchAnswer, watchMeta } from '../watch/watch.ts';
