// Three quarters of Monaco, which can be fetched and run ahead of monaco.ts.
export { editor, KeyCode, languages, MarkerSeverity, Range, Uri } from 'monaco-editor/editor.js';
