import { X } from 'lucide-react';
import { use, useRef, type ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from './button.tsx';
import styles from './dialog.module.css';
import { IsLocked, Lockable } from './lockable.tsx';

interface DialogProps {
  title: string;
  onClose: () => void;
  /** A picture above the title, which centres the whole dialog. */
  hero?: ReactNode;
  actions?: ReactNode;
  /** `code` has room for two files side by side. */
  wide?: boolean | 'code';
  children: ReactNode;
}

/** Open for as long as it is rendered. It traps the focus, and gives it back when it goes. */
export function Dialog({ title, onClose, hero, actions, wide, children }: DialogProps): ReactNode {
  const { t } = useTranslation();
  const isLocked = use(IsLocked);
  const modal = useRef<HTMLDivElement>(null);
  // A stray click must not take away what was typed, or a secret that is shown once.
  const hasNoField = (): boolean => !modal.current?.querySelector('input, select, textarea');
  return (
    <Aria.ModalOverlay
      isOpen
      isDismissable
      shouldCloseOnInteractOutside={hasNoField}
      onOpenChange={onClose}
      className={styles.overlay}
    >
      <Aria.Modal
        ref={modal}
        className={`${styles.modal} ${wide ? styles.wide : ''}`}
        data-wide={wide}
      >
        <Aria.Dialog className={`${styles.dialog} ${hero ? styles.centred : ''}`}>
          <Lockable>
            {hero}
            <Aria.Heading slot="title" className={styles.title}>
              {/* Hidden or not, it is what a screen reader calls the dialog. */}
              {isLocked ? t('drafts.ended') : title}
            </Aria.Heading>
            {children}
            {actions && <div className={styles.actions}>{actions}</div>}
          </Lockable>
          <div className={styles.close}>
            <Button variant="quiet" icon={<X />} aria-label={t('ui.close')} onPress={onClose} />
          </div>
        </Aria.Dialog>
      </Aria.Modal>
    </Aria.ModalOverlay>
  );
}

interface ConfirmProps extends Pick<DialogProps, 'title' | 'onClose' | 'wide' | 'children'> {
  /** The verb on the button that goes ahead. */
  action: string;
  danger?: boolean;
  onConfirm: () => void;
}

export function Confirm({ action, danger, onConfirm, ...dialog }: ConfirmProps): ReactNode {
  const { t } = useTranslation();
  const confirm = (): void => {
    onConfirm();
    dialog.onClose();
  };
  return (
    <Dialog
      {...dialog}
      actions={
        <>
          <Button autoFocus onPress={dialog.onClose}>
            {t('ui.cancel')}
          </Button>
          <Button variant={danger ? 'danger' : 'primary'} onPress={confirm}>
            {action}
          </Button>
        </>
      }
    />
  );
}
