import { useId, type ComponentProps, type ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import styles from './fields.module.css';

interface TextFieldProps extends Omit<Aria.TextFieldProps, 'children' | 'className'> {
  label: string;
  description?: string;
  placeholder?: string;
  /** Makes it a text area of this height. */
  rows?: number;
}

export function TextField({
  label,
  description,
  placeholder,
  rows,
  ...props
}: TextFieldProps): ReactNode {
  const control = { className: styles.control, placeholder };
  return (
    <Aria.TextField {...props} className={styles.field}>
      <Aria.Label className={styles.label}>{label}</Aria.Label>
      {rows ? <Aria.TextArea {...control} rows={rows} /> : <Aria.Input {...control} />}
      {description && (
        <Aria.Text slot="description" className={styles.description}>
          {description}
        </Aria.Text>
      )}
      <Aria.FieldError className={styles.error} />
    </Aria.TextField>
  );
}

interface SelectProps<Value> extends Omit<ComponentProps<'select'>, 'value' | 'onChange'> {
  label: string;
  /** Leaves the label to screen readers, as in a table's row. */
  hideLabel?: boolean;
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Select<Value extends string>({
  label,
  hideLabel,
  options,
  onChange,
  ...props
}: SelectProps<Value>): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      {!hideLabel && (
        <label htmlFor={id} className={styles.label}>
          {label}
        </label>
      )}
      <select
        {...props}
        id={id}
        aria-label={hideLabel ? label : undefined}
        className={styles.control}
        onChange={(event) => onChange(event.target.value as Value)}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

interface CheckboxProps extends Omit<ComponentProps<'input'>, 'onChange' | 'type'> {
  label: ReactNode;
  onChange?: (checked: boolean) => void;
}

export function Checkbox({ label, onChange, ...props }: CheckboxProps): ReactNode {
  return (
    <label className={styles.checkbox}>
      <input {...props} type="checkbox" onChange={(event) => onChange?.(event.target.checked)} />
      {label}
    </label>
  );
}
