import { useState, type ComponentProps, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Text } from '../../server/contract/index.ts';
import { LANGUAGES } from '../locales/language.ts';
import { TextField } from '../ui/fields.tsx';
import styles from './studio.module.css';

interface Props {
  label: string;
  value: Text | null | undefined;
  /** Gets nothing once every language is empty. */
  onChange: (value: Text | undefined) => void;
  rows?: number;
}

/** An author's text, with a field for each of our languages and any other that it has. */
export function LocalisedField({ label, value, onChange, rows }: Props): ReactNode {
  const { i18n } = useTranslation();
  const names = new Intl.DisplayNames(i18n.language, { type: 'language' });
  const texts = typeof value === 'string' ? { en: value } : (value ?? {});

  function change(language: string, text: string): void {
    const kept = Object.entries({ ...texts, [language]: text }).filter(([, text]) => text.trim());
    const isPlain = typeof value === 'string' && language === 'en';
    onChange(kept.length === 0 ? undefined : isPlain ? text : Object.fromEntries(kept));
  }

  return (
    <div className={styles.columns}>
      {Object.keys({ ...LANGUAGES, ...texts }).map((language) => (
        <PatientField
          key={language}
          label={`${label} (${language in LANGUAGES ? names.of(language) : language})`}
          rows={rows}
          value={texts[language] ?? ''}
          onChange={(text) => change(language, text)}
        />
      ))}
    </div>
  );
}

/**
 * For a value that is tidied as it is stored. The field shows what was typed while it has the focus,
 * and reports being empty only when it is left so, since retyping a value isn't removing it.
 */
export function PatientField(props: ComponentProps<typeof TextField>): ReactNode {
  const [typed, setTyped] = useState<string>();
  function finish(): void {
    if (typed?.trim() === '') props.onChange?.('');
    setTyped(undefined);
  }
  return (
    <TextField
      {...props}
      value={typed ?? props.value}
      onChange={(text) => {
        setTyped(text);
        if (text.trim()) props.onChange?.(text);
      }}
      onBlur={finish}
      onKeyDown={(event) => {
        if (event.key === 'Enter' && !props.rows) finish();
        event.continuePropagation();
      }}
    />
  );
}
