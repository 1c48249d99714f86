import { createContext } from 'react';

/** Opens the sign-in dialog over the page, and does `next` once the reader has signed in. */
export const AskSignIn = createContext<(next?: () => void) => void>(() => {});
