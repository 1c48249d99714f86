import { type DestinationStream, type Logger, pino } from 'pino';

/** Logs as text for people or as JSON lines for programs. */
export function createLog(
  level: string,
  format: 'text' | 'json',
  output: DestinationStream,
): Logger {
  const options = {
    level,
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label: string) => ({ level: label }) },
    // An error's other properties can hold a request's body, with code or a password in it.
    serializers: { err: (error: unknown) => (error instanceof Error ? error.stack : undefined) },
  };
  return pino(options, { write: (line) => output.write(format === 'json' ? line : asText(line)) });
}

function asText(line: string): string {
  const { time, level, msg, err, ...fields } = JSON.parse(line) as Record<string, unknown>;
  const details = Object.entries(fields).map(([key, value]) => `${key}=${JSON.stringify(value)}`);
  return `${[time, level, msg, ...details].join(' ')}\n${err ? `${err}\n` : ''}`;
}
