export const HIDDEN_SOURCE_MARK = '/*' + ' hidden source ';

/**
 * Opens the body and the default values of every function whose source a learner has not earned.
 * `toString` masks a function that holds it. V8's own errors print a function too, but only its first
 * 111 characters, which this fills.
 */
export const HIDDEN_SOURCE_PADDING = `${HIDDEN_SOURCE_MARK.padEnd(130, '.')}*/`;
