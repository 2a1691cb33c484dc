import * as Radix from '@radix-ui/react-dialog';
import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from './button.tsx';
import { classes } from './classes.ts';
import { Row } from './layout.tsx';
import styles from './overlay.module.css';

interface DialogProps {
  readonly title: string;
  readonly description?: ReactNode;
  readonly onClose: () => void;
  readonly isWide?: boolean;
  readonly children?: ReactNode;
}

/** Open for as long as it is rendered. On a phone it rises from the bottom. */
export function Dialog({ title, description, onClose, isWide, children }: DialogProps): ReactNode {
  const [opener] = useState(() => document.activeElement);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className={styles.backdrop}>
          <Radix.Content
            className={classes(styles.dialog, isWide && styles.wide)}
            {...(description ? {} : { 'aria-describedby': undefined })}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
          >
            <Radix.Title className={styles.title}>{title}</Radix.Title>
            {description && (
              <Radix.Description className={styles.description}>{description}</Radix.Description>
            )}
            {children}
            <IconButton label="Close" className={styles.close} onClick={onClose}>
              <X />
            </IconButton>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  return (
    <Row justify="flex-end" className={styles.actions}>
      {children}
    </Row>
  );
}
