import { printableLine } from './printable.ts';

const LOG_EVERY_MS = 3000;

export interface ProgressLine {
  show(text: string): void;
  /** Call it before printing anything else. */
  clear(): void;
}

/** On stderr: one line redrawn in a terminal, and in a log a line now and then during a silence. */
export function createProgressLine(): ProgressLine {
  const { stderr } = process;
  let timer: NodeJS.Timeout | undefined;
  let latest = '';
  return {
    show(text) {
      latest = printableLine(text);
      if (stderr.isTTY) stderr.write(`\r\x1b[K${latest.slice(0, (stderr.columns || 80) - 1)}`);
      else timer ??= setInterval(() => stderr.write(`${latest}\n`), LOG_EVERY_MS).unref();
    },
    clear() {
      if (stderr.isTTY) stderr.write('\r\x1b[K');
      clearInterval(timer);
      timer = undefined;
    },
  };
}
