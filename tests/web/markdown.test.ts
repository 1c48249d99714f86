import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Markdown } from '../../web/ui/markdown.tsx';

const render = (children: string) => renderToStaticMarkup(createElement(Markdown, { children }));

test('HTML in Markdown stays text', () => {
  const html = render('<script>alert(1)</script>\n\nA <img src=x onerror=alert(1)> Promise<T>');
  expect(html).not.toMatch(/<script|<img/);
  expect(html).toContain('Promise&lt;T&gt;');
});

test('a link can lead to a page, never to a script', () => {
  const html = render('[a](javascript:alert(1)) [b](JaVa&#115;cript:alert(1)) [c](/leaderboard)');
  expect(html.match(/href="[^"]+"/g)).toEqual(['href="/leaderboard"']);
});

test('code is coloured in a language that we know, and plain in any other', () => {
  expect(render('```ts\nconst a = 1;\n```')).toContain('<span class="hljs-keyword">const</span>');
  expect(render('```cobol\nconst <a>\n```')).toContain('<code>const &lt;a&gt;</code>');
});
