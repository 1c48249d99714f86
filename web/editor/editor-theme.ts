import type { Monaco } from './use-monaco.ts';

const SYNTAX = {
  '': 'text',
  keyword: 'syntax-keyword',
  string: 'syntax-string',
  'string.yaml': 'syntax-string',
  regexp: 'syntax-string',
  number: 'syntax-number',
  type: 'syntax-type',
  comment: 'syntax-comment',
  delimiter: 'text-body',
};

const CHROME = {
  'editor.background': 'surface',
  'editor.foreground': 'text',
  'editor.lineHighlightBackground': 'sunken',
  'editor.lineHighlightBorder': 'sunken',
  'editorLineNumber.foreground': 'syntax-comment',
  'editorLineNumber.activeForeground': 'text',
  'editorIndentGuide.background1': 'border',
  'editorIndentGuide.activeBackground1': 'border-strong',
  'editorWidget.background': 'surface',
  'editorWidget.border': 'border-strong',
  'editorError.foreground': 'danger',
  focusBorder: 'accent',
};

/** Paints every editor in the page's present tokens, which Monaco wants as hexadecimal. */
export function applyTheme({ editor }: Monaco, isDark: boolean): void {
  const probe = document.body.appendChild(document.createElement('span'));
  const colourOf = (token: string): string => {
    probe.style.color = `var(--${token})`;
    const channels = getComputedStyle(probe).color.match(/\d+/g) ?? [];
    return `#${channels.map((value) => Number(value).toString(16).padStart(2, '0')).join('')}`;
  };
  editor.defineTheme('toolsmith', {
    base: isDark ? 'vs-dark' : 'vs',
    inherit: true,
    rules: Object.entries(SYNTAX).map(([token, name]) => ({ token, foreground: colourOf(name) })),
    colors: Object.fromEntries(Object.entries(CHROME).map(([id, name]) => [id, colourOf(name)])),
  });
  editor.setTheme('toolsmith');
  probe.remove();
}
