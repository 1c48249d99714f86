// Stands in for tinyrainbow: verdicts hold no terminal colours.
export default new Proxy({}, { get: () => String });
