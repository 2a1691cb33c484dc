import copy from 'copy-to-clipboard';
import { Copy } from 'lucide-react';
import { QRCodeSVG } from 'qrcode.react';
import type { ReactNode } from 'react';
import { Button, type ButtonProps } from './button.tsx';
import { Field } from './field.tsx';
import styles from './share.module.css';
import { toast } from './toast.tsx';

export function QrCode(props: { url: string; label: string; size?: string }): ReactNode {
  const { url, label, size = '12rem' } = props;
  return (
    <QRCodeSVG
      className={styles.qr}
      style={{ width: size }}
      value={url}
      aria-label={label}
      marginSize={3}
      fgColor="#211a45"
    />
  );
}

/** Works over plain HTTP too, where browsers withhold the clipboard API. */
export function CopyButton({
  text,
  children = 'Copy',
  ...rest
}: ButtonProps & { text: string }): ReactNode {
  async function copyText(): Promise<void> {
    if (await copy(text)) toast.success('Copied');
    else toast.error(`This browser would not copy it: ${text}`);
  }
  return (
    <Button icon={<Copy />} onClick={() => void copyText()} {...rest}>
      {children}
    </Button>
  );
}

/** A link or a secret in a box, with a button that copies it. */
export function CopyField(props: { label: string; text: string; hint?: ReactNode }): ReactNode {
  const { text, ...labelling } = props;
  return (
    <Field {...labelling}>
      {(control) => (
        <div className={styles.copy}>
          <input {...control} readOnly value={text} onFocus={(event) => event.target.select()} />
          <CopyButton text={text} />
        </div>
      )}
    </Field>
  );
}
